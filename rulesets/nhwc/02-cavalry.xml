<topic>
  <!-- Cavalry -->

  <rule id="N8" name="forbidden-charge">
    <title>No charge into cover, through friends, or without hope</title>
    <check on="charge">
      <use pattern="charge-enters-cover"/>
    </check>
    <check on="melee overrun">
      <use pattern="charge-attacks-cover"/>
    </check>
    <check on="charge">
      <each that="the unit is cavalry that charges">unit in movers where unit.cavalry</each>
      <let name="trampled">
        each friend in acting_side.units where friend.combat_unit and friend is not in movers
        and friend.hex is in unit.way and friend.times_this_phase(charge) is 0
      </let>
      <violation that="the charge enters a hex with friendly troops that have not charged in this phase">
        any friend in trampled
      </violation>
      <with>trampled</with>
      <message>The charge of {unit} enters the hex of its own {trampled}</message>
    </check>
    <check on="melee">
      <let name="riders">each unit in attackers where unit.cavalry and unit.charged</let>
      <when that="an attacker is cavalry that has charged in this turn">any unit in riders</when>
      <review because="they may still have hoped to break the square" that="a defender is a square in good order">
        any enemy in defenders where surely(enemy.formation is square) and enemy.good_order
      </review>
      <review because="the odds are under {hopeless_odds * 100}%, but the rule gives no number"
              that="the attackers have so few men against the defenders that the attack counts as hopeless">
        surely(attackers.troops.men is under defenders.troops.men * hopeless_odds)
      </review>
      <against>riders</against>
      <with>defenders</with>
      <mark>target</mark>
      <message>{riders} charged {defenders} in {target}, with little hope of winning the melee</message>
    </check>
    <explanation>
      A charge may not enter or attack a hex of cover, nor enter a hex with friendly troops that are not
      charging too. An attack on cover with no charge before it is for review. Whether a melee could have
      succeeded is a judgement: a charge at a square in good order, or at very bad odds, is for review.
    </explanation>
    <example expect="violation" title="into a forest">
      terrain forest 4,4
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
    <example expect="violation" title="through its own battalion">
      unit c1 Blue cavalry at=4,2 men=300
      unit b1 Blue infantry at=4,3 men=500
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
    <example expect="review" title="at a square">
      unit c1 Blue cavalry at=4,2 men=300
      unit r1 Red infantry at=4,4 men=500 formation=square
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      phase Blue melee
      melee c1 4,4
    </example>
    <example expect="silent" title="two regiments end in one hex, and meet a line">
      unit c1 Blue cavalry at=4,2 men=150
      unit c2 Blue cavalry at=4,1 men=150
      unit r1 Red infantry at=4,4 men=500 formation=line
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      charge c2 4,2 4,3
      phase Blue melee
      melee c1+c2 4,4
    </example>
  </rule>

  <define name="squadrons(unit)">each part in unit.parts where part.cavalry and not part.routed</define>

  <rule id="N9" name="squadrons-stacked-or-scattered" on="position" standing="yes">
    <title>Split squadrons stand apart, but within reach of each other</title>
    <each that="the unit is cavalry, and the first unrouted squadron of its regiment, which is judged for them all">
      unit in acting_side.units where unit.cavalry and unit is first(unit.squadrons)
    </each>
    <let name="crowd">unit.squadrons</let>
    <let name="stacked">
      each rider in crowd where any other in crowd where other is not rider and other.hex is rider.hex
    </let>
    <let name="strays">
      each rider in crowd where no other in crowd where other is not rider
      and distance(rider, other) is at most squadron_range
    </let>
    <when that="the regiment is split into several unrouted squadrons">crowd.size is over 1</when>
    <violation that="two squadrons share a hex, or one has no other within the allowed distance">
      any rider in [stacked, strays]
    </violation>
    <review because="each has another within reach, and that may be enough"
            that="two of the squadrons are further apart than the allowed distance">
      any rider in crowd where any other in crowd where distance(rider, other) is over squadron_range
    </review>
    <use pattern="crowd-not-chosen"/>
    <excuse because="they began the phase apart, perhaps through a charge, and are closing up">
      (no rider in stacked) and any rider in crowd where any other in crowd where other is not rider
      and rider.closed_with(other) and at_start(distance(rider, other)) is over squadron_range
    </excuse>
    <message>
      The squadrons {crowd} are up to {max (max distance(rider, other) for other in crowd) for rider in
      crowd|hex|hexes} apart{if surely(any rider in stacked) then ', and some share a hex' else ''}; they
      belong in different hexes within {squadron_range} of each other
    </message>
    <let name="share_a_hex">surely(any rider in stacked)</let>
    <measured>
      {if share_a_hex then 0 else max (max distance(rider, other) for other in crowd) for rider in crowd|hex|hexes}
      apart
    </measured>
    <limit>
      {if share_a_hex then 'at least' else 'at most'} {if share_a_hex then 1 else squadron_range|hex|hexes}
    </limit>
    <explanation>
      When a regiment is in several counters, no two share a hex, and each has another within range. A chain
      whose ends are further apart is for review. The club also wants a reason for the split, which no record
      shows; that is not checked.
    </explanation>
    <example expect="violation" title="left in one hex">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
    </example>
    <example expect="violation" title="four hexes apart">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      move c2 4,6
    </example>
    <example expect="silent" title="three hexes apart">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      move c2 4,5
    </example>
    <example expect="review" title="a chain of three">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      split c1 c3 men=100
      move c2 4,5
      move c3 4,8
    </example>
  </rule>

  <rule id="N10" name="charge-move-without-attack" on="phase-end">
    <title>Cavalry that does not attack moves at half speed in the charge phase</title>
    <each that="it is the charge phase, and the unit is cavalry that charged, attacked nothing and ended next to no
                enemy">
      unit in acting_side.units where phase is charge and unit.charged_at_nothing
    </each>
    <review because="it may have been stopped short of a target" that="it moved further than half a move">
      unit.hexes_moved is over half_move
    </review>
    <message>
      {unit} moved {unit.hexes_moved|hex|hexes} in the charge phase and reached no enemy; without an attack it
      may move at half speed
    </message>
    <measured>{unit.hexes_moved|hex|hexes}</measured>
    <limit>at most {half_move|hex|hexes}</limit>
    <explanation>
      Cavalry may use the charge phase to move up to half its allowance without attacking. A record holds hexes
      and not movement points, so the players set half_move; until then the verdict is unknown. Going further
      without reaching an enemy is for review.
    </explanation>
    <example expect="review" title="five hexes" set="half_move=4">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4 4,5 4,6 4,7
    </example>
    <example expect="silent" title="four hexes" set="half_move=4">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4 4,5 4,6
    </example>
    <example expect="unknown" title="half a move has not been set">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
  </rule>

  <rule id="N11" name="overrun-left-out" on="phase-end">
    <title>Charging cavalry overruns what it can</title>
    <each that="it is the charge phase, and the unit is cavalry that has charged">
      unit in acting_side.units where phase is charge and unit.cavalry and unit.charged
    </each>
    <let name="spared">
      each enemy in unit.enemies_within(1) where enemy.hex is in unit.front and not enemy.hex.cover
      and enemy.hex.times_this_phase(overrun) is 0 and all other in enemy.stack.troops satisfy other.skirmisher
    </let>
    <review because="it may have had no movement left"
            that="an open hex in its front holds no troops but enemy skirmishers, and has not been overrun in this
                  phase">
      any enemy in spared
    </review>
    <with>spared</with>
    <message>{unit} ended its charge before {spared} without overrunning</message>
    <explanation>
      When the charge phase ends, no charger should have lone enemy skirmishers in the open before its front.
      The record does not show whether the game would have allowed the overrun, so this is for review.
    </explanation>
    <example expect="review" title="it halts before skirmishers">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
    </example>
    <example expect="silent" title="it rides them down">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      overrun c1 4,4
      eliminate r1
    </example>
    <example expect="silent" title="they stand with a battalion">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      unit r2 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
    </example>
  </rule>

  <rule id="N12" name="piquet-too-bold">
    <title>Piquets charge only piquets and skirmishers, and keep clear of the rest</title>
    <check on="melee overrun">
      <each that="the unit is a piquet that takes part in the attack">unit in attackers where unit.piquet</each>
      <let name="others">each enemy in defenders.troops where not enemy.skirmisher and not enemy.piquet</let>
      <violation that="the defenders include troops that are neither skirmishers nor piquets">
        any enemy in others
      </violation>
      <with>others</with>
      <mark>target</mark>
      <message>The piquet {unit} attacks {others} in {target}; it may attack only piquets and skirmishers</message>
    </check>
    <check on="position">
      <each that="the unit is a piquet that has moved, and is neither fixed nor routed">
        unit in acting_side.units where unit.piquet and unit.judged and unit.moved
      </each>
      <let name="threats">each enemy in unit.too_near where not enemy.piquet</let>
      <use pattern="keeps-distance"/>
      <excuse because="it has not gone toward them">no enemy in threats where unit.closed_with(enemy)</excuse>
    </check>
    <explanation>
      A piquet is cavalry with kind=piquet. A very small body of cavalry is estimated to be one, which gives
      review at most. It attacks nothing but piquets and skirmishers, and when it moves it keeps the distances
      of N3 from all other cavalry and from battalions.
    </explanation>
    <example expect="violation" title="it attacks a battery">
      unit p1 Blue cavalry at=4,3 men=25 kind=piquet
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
    <example expect="review" title="25 men, not stated to be a piquet">
      unit p1 Blue cavalry at=4,3 men=25
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
    <example expect="violation" title="it rides up to a regiment">
      unit p1 Blue cavalry at=4,1 men=25 kind=piquet
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move p1 4,2 4,3
    </example>
    <example expect="silent" title="it attacks another piquet">
      unit p1 Blue cavalry at=4,3 men=25 kind=piquet
      unit p2 Red cavalry at=4,4 men=25 kind=piquet
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
  </rule>

  <rule id="N13" name="cavalry-shoots" on="fire">
    <title>Of cavalry, only piquets shoot</title>
    <each that="the unit is cavalry that fires">unit in attackers where unit.cavalry</each>
    <violation that="it is no piquet, and the players have not agreed that all cavalry may shoot">
      not cavalry_may_fire and not unit.piquet
    </violation>
    <with>defenders</with>
    <mark>target</mark>
    <message>The cavalry {unit} fires at {target}, and is no piquet</message>
    <explanation>
      Cavalry fires only if it is a piquet, or small enough to be taken for one. Players who agree otherwise set
      cavalry_may_fire.
    </explanation>
    <example expect="violation" title="a regiment fires">
      unit c1 Blue cavalry at=4,3 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="silent" title="fifty men fire">
      unit c1 Blue cavalry at=4,3 men=50
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="silent" title="by agreement" set="cavalry_may_fire=yes">
      unit c1 Blue cavalry at=4,3 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="unknown" title="its strength is not recorded">
      unit c1 Blue cavalry at=4,3
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
  </rule>
</topic>
