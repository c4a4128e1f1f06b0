<topic>
  <rule id="early-fire" name="who-fires-before-the-wire" on="fire">
    <title>Before the wire is crossed only mortars, artillery and indirect machine guns fire</title>
    <use pattern="sound-firer"/>
    <violation that="its wire is not crossed, and it is no mortar, gun, indirect machine gun or first-line veteran or
                     elite infantry">
      not unit.fires_early and not unit.wire_crossed and not surely(unit.steadfast)
    </violation>
    <message>{unit} fires before the wire of its sector is crossed, and is no mortar, gun or machine gun that fires indirectly</message>
    <explanation>
      Infantry, tanks and machine guns that are declared "direct" wait until an attacker is across the wire of their
      own sector.
    </explanation>
    <example expect="violation" title="infantry">
      period 1
      attack a 5
      reach a
      fire rifles 5
    </example>
    <example expect="violation" title="a machine gun that cannot fire indirectly">
      unit maxim Central machine_gun direct sector=5 line=first
      period 1
      attack a 5
      fire maxim 5
    </example>
    <example expect="silent" title="one that can, and infantry after the crossing">
      unit maxim Central machine_gun sector=5 line=first
      period 1
      attack a 5
      fire maxim 5
      cross a
      fire rifles 5
    </example>
  </rule>

  <rule id="veterans-wait" name="veterans-hold-their-fire" on="fire">
    <title>Veteran infantry in the first line holds its fire until the wire is crossed</title>
    <use pattern="sound-firer"/>
    <violation that="it is veteran or elite infantry in the first line, and the wire of its sector is not crossed">
      surely(unit.steadfast) and not unit.wire_crossed
    </violation>
    <message>{unit} is {unit.quality} infantry in the first line, and fires before the wire of its sector is crossed</message>
    <explanation>It opens fire only when the enemy who attacks its own sector is across.</explanation>
    <example expect="violation" title="the crossing is next door">
      period 1
      attack a 9
      attack b 8
      cross b
      fire guards 9
    </example>
    <example expect="silent" title="it is its own">
      period 1
      attack a 9
      cross a
      fire guards 9
    </example>
  </rule>

  <rule id="arc" name="three-sectors-before-the-wire" on="fire">
    <title>Before the crossing, fire falls on attackers in the firer's sector or one beside it</title>
    <use pattern="sound-firer"/>
    <when that="it is a mortar, a gun or a machine gun that fires indirectly">unit.fires_early</when>
    <violation that="it is not bound to fire straight ahead, and the target is neither its own sector nor one beside
                     it">
      not unit.fires_to_front and not unit.in_arc(named_sector)
    </violation>
    <violation that="its wire is not crossed, and the target sector has no attacker">
      not unit.wire_crossed and not named_sector.attacked
    </violation>
    <review because="they are no longer in the ground that indirect fire covers"
            that="it is not bound to fire straight ahead, and fires on another sector whose attackers have all crossed
                  the wire">
      named_sector is not unit.sector and not unit.fires_to_front and named_sector.attacked and not named_sector.approached
    </review>
    <message>
      {unit} fires on {named_sector}, {if not named_sector.attacked then 'which has no attacker'
      else if surely(unit.in_arc(named_sector)) then 'whose attackers have all crossed the wire' else 'which is out of its arc'}
    </message>
    <explanation>
      The targets are the ground beyond the wire in the firer's own sector and in the two beside it.
    </explanation>
    <example expect="violation" title="two sectors away">
      period 1
      attack a 4
      fire gun 4
    </example>
    <example expect="violation" title="nobody is there">
      period 1
      attack a 3
      fire gun 1
    </example>
    <example expect="review" title="across the neighbour's wire">
      period 1
      attack a 3
      cross a
      fire gun 3
    </example>
    <example expect="silent" title="the next sector">
      period 1
      attack a 3
      fire gun 3
    </example>
  </rule>

  <rule id="target-die" name="die-picks-the-target" on="fire">
    <title>A die picks among two or three targets</title>
    <use pattern="sound-firer"/>
    <when that="it is a mortar, gun or indirect machine gun, and is not bound to fire straight ahead">
      unit.fires_early and not unit.fires_to_front
    </when>
    <when that="the target is its own sector or one beside it, and has attackers who have not crossed">
      unit.in_arc(named_sector) and named_sector.approached
    </when>
    <violation that="its die picks another sector">named_sector is not unit.target_due</violation>
    <excuse because="the die on the line picks it, but is not the seed's">
      die is not none and named_sector is sector_toward(unit.sector, bearing_picked(unit.sector, die))
    </excuse>
    <message>{unit} fires on {named_sector}, and its die of {unit.target_die} picks {unit.target_due}</message>
    <measured>fire on {named_sector}</measured>
    <limit>{unit.target_due} due</limit>
    <explanation>
      Of three targets, 1 or 2 is the left, 3 or 4 the right, and 5 or 6 the centre. Of two, 1 to 3 is the side and 4
      to 6 the centre. Left is the defender's, where the sectors' numbers are lower. For the two sides without the
      centre the book has no rule: 1 to 3 is taken as the left, and another choice is for review.
    </explanation>
    <example expect="violation" title="a 3 is the right">
      period 1
      attack a 1
      attack b 2
      attack c 3
      fire gun 2 die=3
    </example>
    <example expect="review" title="no centre">
      period 1
      attack a 1
      attack c 3
      fire gun 3 die=1
    </example>
    <example expect="unknown" title="no die">
      period 1
      attack a 1
      attack b 2
      fire gun 2
    </example>
    <example expect="silent" title="of two, a 3 is the side">
      period 1
      attack a 1
      attack b 2
      fire gun 1 die=3
    </example>
  </rule>

  <rule id="front" name="straight-ahead-after-the-wire" on="fire">
    <title>After the crossing, a unit fires on the sector directly in front</title>
    <use pattern="sound-firer"/>
    <violation that="a crossing binds it to fire straight ahead, and it fires on another sector">
      unit.fires_to_front and named_sector is not unit.sector
    </violation>
    <message>{unit} fires on {named_sector} after the wire of its own, {unit.sector}, has been crossed</message>
    <explanation>
      A mortar, gun or machine gun goes back to its three sectors when no attacker is left on its side of the wire.
    </explanation>
    <example expect="violation" title="still on the neighbour">
      period 1
      attack a 2
      attack b 3
      cross a
      fire gun 3
    </example>
    <example expect="silent" title="straight ahead">
      period 1
      attack a 2
      attack b 3
      cross a
      fire gun 2
    </example>
  </rule>

  <rule id="fire-again" name="one-shot-a-period" on="fire">
    <title>A defender fires once in a period</title>
    <use pattern="sound-firer"/>
    <review because="the base game decides the rate of fire" that="it has already fired in this period">
      unit.fired_in is period
    </review>
    <message>{unit} fires again in period {period}</message>
    <explanation>The book gives no rate of fire. It matters for a mortar, which its shots bring onto the table.</explanation>
    <example expect="review" title="twice">
      period 1
      attack a 2
      fire gun 2
      fire gun 2
    </example>
    <example expect="silent" title="once in each">
      period 1
      attack a 2
      fire gun 2
      period 2
      fire gun 2
    </example>
  </rule>

  <rule id="fire-due" name="defenders-open-fire" on="period-end">
    <title>A defender that has a target opens fire</title>
    <each that="the defender is in position and not misplaced, and has not retired, or fired or been silenced in this
                period">
      unit in defender.units where unit.able_to_fire and not unit.misplaced
    </each>
    <when that="the period has no finding for a solo phase that was left out">not skip_is_reported</when>
    <violation that="it has a target, and need not wait in the second line">unit.fire_due</violation>
    <review because="its target had gone by the period's end" that="it had a target earlier in the period">
      unit.had_target
    </review>
    <excuse because="the base game decides whether it goes on firing; a &quot;silence&quot; says that it cannot">
      unit.shots is over 0 or unit.had_opened
    </excuse>
    <excuse because="the book does not say when the second line joins in">unit.in_support</excuse>
    <mark>unit.sector</mark>
    <message>{unit} has a target in period {period}, and does not fire</message>
    <explanation>
      Opening fire is compulsory. It is taken to go on with one shot in each period, for as long as there is a target.
    </explanation>
    <example expect="violation review" title="it never opens fire">
      period 1
      attack a 2
      solo
      period 2
      period 3
    </example>
    <example expect="silent" title="it fires, and is then silenced">
      period 1
      attack a 2
      solo
      fire gun 2
      period 2
      silence gun
      period 3
    </example>
  </rule>
</topic>
