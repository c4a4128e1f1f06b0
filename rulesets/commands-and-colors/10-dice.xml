<topic>
  <!-- The parts of a unit's dice against an enemy, as things stand now -->

  <define name="in_melee_with(unit, enemy: unit)" builtin="yes">
    unit.cavalry or distance(unit.fought_in, enemy.fought_in) is 1
  </define>

  <define name="fires_after_moving(unit, enemy: unit)" builtin="yes">
    unit.battalion and unit.moved and not unit.in_melee_with(enemy)
  </define>

  <define name="dice_for_blocks(unit, enemy: unit, strength: number)" builtin="yes">
    if unit.battery then gun_dice(unit.sort, strength is at most 1, distance(unit.fought_in, enemy.fought_in))
    else if not unit.fires_after_moving(enemy) then strength
    else if unit.of_nation('Portuguese') then floor(strength / 2)
    else ceiling(strength / 2)
  </define>

  <define name="base_dice(unit, enemy: unit)" builtin="yes">
    unit.dice_for_blocks(enemy, if both_roll_at_once then unit.fought_with else unit.blocks)
  </define>

  <define name="type_dice(unit, enemy: unit)" builtin="yes">
    if unit.battery then one_if(unit.class is guard and unit.in_melee_with(enemy))
    else if unit.in_melee_with(enemy) then unit.melee_bonus(enemy)
    else unit.fire_bonus
  </define>

  <define name="order_dice(unit, enemy: unit)" builtin="yes">
    if unit.under_card then unit.card_dice(command_card, unit.in_melee_with(enemy)) else 0
  </define>

  <define name="ground_cut(unit, enemy: unit)" builtin="yes">
    unit.dice_lost_into(enemy.fought_in.ground, unit.in_melee_with(enemy))
    + unit.dice_lost_out_of(unit.fought_in.ground)
    + unit.dice_lost_on_slope(unit.fought_in.hill, enemy.fought_in.hill, unit.in_melee_with(enemy))
  </define>

  <define name="terrain_cut(unit, enemy: unit)" builtin="yes"
          about="With the field works that surely count. They may stand in for the terrain under them.">
    greatest(unit.ground_cut(enemy), unit.dice_lost_to_works(enemy.fought_in.surely_behind_works(unit.fought_in),
                                                             unit.fought_in.surely_behind_works(enemy.fought_in)))
  </define>

  <define name="greatest_cut(unit, enemy: unit)" builtin="yes" about="With all that may count, added to that terrain.">
    unit.ground_cut(enemy) + unit.dice_lost_to_works(enemy.fought_in.perhaps_behind_works(unit.fought_in),
                                                     unit.fought_in.perhaps_behind_works(enemy.fought_in))
  </define>

  <define name="uncut_dice(unit, enemy: unit)" builtin="yes">
    unit.base_dice(enemy) + unit.type_dice(enemy) + unit.order_dice(enemy)
  </define>

  <define name="held_to_one(unit, enemy: unit)" builtin="yes" about="A square, and cavalry against it.">
    unit.in_square or (unit.cavalry and enemy.in_square)
  </define>

  <define name="table_dice(unit, enemy: unit)" builtin="yes" about="What the tables give.">
    least(greatest(0, unit.uncut_dice(enemy) - unit.terrain_cut(enemy)), if unit.held_to_one(enemy) then 1 else none)
  </define>

  <!-- What the sources leave open, and what a card may add, widen that to a range. -->

  <define name="doubtful_dice(unit, enemy: unit)" builtin="yes"
          about="Those that it may have less, as for hits that are yet to be applied.">
    (if unit.blocks is unit.fought_with and unit.sure_hits is over 0
     then unit.base_dice(enemy) - unit.dice_for_blocks(enemy, unit.blocks - unit.sure_hits) else 0)
    + one_if(unit.of_nation('French') and unit.class is militia and unit.fires_after_moving(enemy))
    + (if bonus_orders is over 0 then unit.order_dice(enemy) else 0)
  </define>

  <define name="fewest_against(unit, enemy: unit)" builtin="yes">
    least(if may_be(smoke_played) then 2 else none, greatest(0,
      least(unit.uncut_dice(enemy) - unit.doubtful_dice(enemy), if unit.held_to_one(enemy) then 1 else none)
      - unit.greatest_cut(enemy)))
  </define>

  <define name="possible_dice(unit, enemy: unit)" builtin="yes" about="Those that it may have more.">
    (if cards_known then unit.tactician_dice(unit.in_melee_with(enemy))
     else if unit.side is acting_side then unit.by_arm(2, 3, 4) else 2)
    + one_if(unit.of_nation('French') and unit.type is grenadier and unit.class is not guard
             and not unit.in_melee_with(enemy))
    + (if may_be(superb_training_played) and unit.fires_after_moving(enemy)
       then unit.blocks - unit.base_dice(enemy) + one_if(unit.of_nation('British') and unit.line_foot) else 0)
    + (if hand_to_hand and (may_be(sappers_played) or unit is not in opponents) then unit.terrain_cut(enemy) else 0)
  </define>

  <define name="most_against(unit, enemy: unit)" builtin="yes">
    least(greatest(0, unit.uncut_dice(enemy) + unit.possible_dice(enemy) - unit.terrain_cut(enemy)),
      if unit.in_square or (unit.held_to_one(enemy) and not may_be(break_square_played)) then 1
      else if smoke_is_fresh and unit is striker then 2
      else none)
  </define>

  <define name="joined_dice(unit)" builtin="yes" about="Those of the guns that join its attack.">
    sum gun.table_dice(foe) for gun in joining_guns where unit is striker
  </define>

  <define name="fewest_dice(unit)" builtin="yes">
    least(if may_be(smoke_played) then 2 else none,
          unit.fewest_against(unit.opponent) + sum gun.fewest_against(foe) for gun in joining_guns
          where unit is striker)
  </define>

  <define name="most_dice(unit)" builtin="yes">
    unit.most_against(unit.opponent) + sum gun.most_against(foe) for gun in joining_guns where unit is striker
  </define>

  <define name="may_roll(unit, number_of_dice: number)" builtin="yes">
    number_of_dice is at least unit.fewest_dice and number_of_dice is at most unit.most_dice
  </define>

  <define name="misrolled(unit)" builtin="yes">
    unit.rolled is under unit.fewest_due or unit.rolled is over unit.most_due
  </define>

  <define name="used_dice_card(unit)" builtin="yes">
    unit.has_rolled and unit.rolled is over unit.dice_due and not unit.misrolled
  </define>

  <define name="has_dice_tables(unit)" builtin="yes" about="The tables of the other armies were not read.">
    unit.of_nation('French') or unit.of_nation('British') or unit.of_nation('Portuguese')
  </define>

  <remember name="attack_is_impossible" forget="phase" builtin="yes"
            about="Whether it is out of range, and so has no dice.">
    <update on="fire melee">
      any unit in attackers where unit.combat_unit
      and surely(distance(unit, target) is over (if unit.cavalry then 1 else unit.fire_range))
    </update>
  </remember>

  <table name="summand(number)" builtin="yes" about="How a message adds it to a sum.">
    <row number="0">''</row>
    <row number="1">', +1'</row>
    <row number="2">', +2'</row>
    <row number="3">', +3'</row>
    <row number="4">', +4'</row>
    <row number="5">', +5'</row>
    <row number="6">', +6'</row>
    <row number="-1">', -1'</row>
    <row number="-2">', -2'</row>
    <row number="-3">', -3'</row>
    <row number="-4">', -4'</row>
    <row number="-5">', -5'</row>
    <row number="-6">', -6'</row>
    <row>', more'</row>
  </table>

  <define name="label(amount: number, words: text)" builtin="yes">if amount is 0 then '' else words</define>

  <duty name="has_dice_to_count(unit)" builtin="yes">
    <arises on="roll" each="unit in rollers"/>
    <met on="phase" each="unit in all_units"/>
    <due on="attack-end"/>
  </duty>

  <rule id="dice" name="dice">
    <title>A unit rolls as many dice as the tables give</title>
    <title lang="de">Eine Einheit wirft so viele Würfel, wie die Tabellen angeben</title>
    <check on="has_dice_to_count">
      <each that="the unit has rolled in this combat, and the attack was not out of range">
        unit in opponents where overdue(unit.has_dice_to_count) and not attack_is_impossible
      </each>
      <that lang="de">
        die Einheit hat in diesem Kampf gewürfelt, und der Angriff ging nicht über die Reichweite hinaus
      </that>
      <let name="uncapped">greatest(0, unit.base_due + unit.type_due + unit.card_due + unit.terrain_due)</let>
      <let name="for_square">unit.dice_due - unit.joined_due - uncapped</let>
      <when that="it and any guns that join it are French, British or Portuguese, whose dice are known">
        unit.has_dice_tables and all gun in joining_guns satisfy unit is foe or gun.has_dice_tables
      </when>
      <that lang="de">
        sie und alle unterstützenden Geschütze sind französisch, britisch oder portugiesisch, ihre Würfel also
        bekannt
      </that>
      <review because="the scenario may change the dice"
              that="it rolled more or fewer dice than the tables and the possible cards give">
        unit.misrolled
      </review>
      <because lang="de">das Szenario könnte die Würfel ändern</because>
      <that lang="de">sie warf mehr oder weniger Würfel, als die Tabellen und die möglichen Karten ergeben</that>
      <with>unit.opponent</with>
      <mark>[unit.fought_in, unit.opponent.fought_in]</mark>
      <message>
        {unit} against {unit.opponent}: {unit.base_due} for {unit.blocks_due|block|blocks}{if unit.battery
        then ' at that range' else if unit.base_due is under unit.blocks_due then ' after moving' else
        ''}{summand(unit.type_due)}{label(unit.type_due, ' for its type')}{summand(unit.card_due)}{label(unit.card_due,
        ' for the card')}{summand(unit.terrain_due)}{label(unit.terrain_due, ' for terrain')}{summand(for_square)
        }{label(for_square, ' for the square')}{summand(unit.joined_due)}{label(unit.joined_due,
        ' for the guns that join')} give {unit.dice_due|die|dice}{if unit.rolled is unit.dice_due
        then ', of which the smoke leaves 2' else ''}, and {unit.rolled|was|were} rolled
      </message>
      <message lang="de">
        {unit} gegen {unit.opponent}: {unit.base_due} für {unit.blocks_due|Block|Blöcke}{if unit.battery
        then ' auf diese Entfernung' else if unit.base_due is under unit.blocks_due then ' nach einer Bewegung' else
        ''}{summand(unit.type_due)}{label(unit.type_due, ' für den Typ')}{summand(unit.card_due)}{label(unit.card_due,
        ' für die Karte')}{summand(unit.terrain_due)}{label(unit.terrain_due, ' für das Gelände')}{summand(for_square)
        }{label(for_square, ' für das Karree')}{summand(unit.joined_due)}{label(unit.joined_due,
        ' für unterstützende Geschütze')} ergeben {unit.dice_due} Würfel{if unit.rolled is unit.dice_due
        then ', von denen der Rauch 2 lässt' else ''}, und {unit.rolled|wurde|wurden} geworfen
      </message>
      <let name="due">
        if surely(not unit.misrolled and unit.rolled is not unit.dice_due) then none else least(unit.dice_due,
        unit.most_due)
      </let>
      <measured>{unit.rolled|die|dice}</measured>
      <measured lang="de">{unit.rolled} Würfel</measured>
      <limit>{due|die|dice} due</limit>
      <limit lang="de">{due} Würfel fällig</limit>
    </check>
    <check on="roll">
      <each that="the unit rolls dice again">unit in rollers where rolled_for is reroll</each>
      <that lang="de">die Einheit wirft Würfel neu</that>
      <review because="the scenario may change the dice"
              that="they are more than the flags that it may roll again as attacking lancers">
        dice is over flags_to_reroll
      </review>
      <because lang="de">das Szenario könnte die Würfel ändern</because>
      <that lang="de">es sind mehr als die Fahnen, die sie als angreifende Lanzenreiter neu werfen darf</that>
      <message>
        {unit} rolled {dice|die|dice} again, and had {flags_to_reroll} to roll: attacking lancers roll their flags
        again, once
      </message>
      <message lang="de">
        {unit} warf {dice} Würfel neu, erlaubt: {flags_to_reroll}; angreifende Lanzenreiter werfen ihre Fahnen einmal
        neu
      </message>
      <measured>{dice|die|dice}</measured>
      <measured lang="de">{dice} Würfel</measured>
      <limit>at most {flags_to_reroll|die|dice}</limit>
      <limit lang="de">höchstens {flags_to_reroll} Würfel</limit>
    </check>
    <explanation>
      Infantry and cavalry roll a die for each block; infantry that fires after moving rolls half. Guns roll by the
      distance, and those that join an attack add theirs. The unit's type and the cards add dice, and terrain takes
      them. A square, and cavalry against it, roll at most 1. Where the sources leave a die open, or a tactician card
      may add one, both numbers pass. A die that is rolled late counts. Only French, British and Portuguese units are
      judged.

      Unless the record says what a roll is for, the first after an attack is that of a square against cavalry or of a
      First Strike, the next the attacker's, and the next after a melee the battle back. Further rolls are not judged.
    </explanation>
    <explanation lang="de">
      Infanterie und Kavallerie werfen einen Würfel je Block; Infanterie, die nach einer Bewegung feuert, die Hälfte.
      Geschütze würfeln nach der Entfernung, und unterstützende zählen ihre Würfel hinzu. Typ und Karten geben Würfel,
      das Gelände nimmt welche. Ein Karree und Kavallerie gegen ein solches werfen höchstens 1. Wo die Quellen einen
      Würfel offenlassen oder eine Taktikkarte einen geben kann, gelten beide Zahlen. Ein nachgeholter Würfel zählt.
      Beurteilt werden nur französische, britische und portugiesische Einheiten.

      Sagt die Aufzeichnung nicht, wofür gewürfelt wird, so gehört der erste Wurf nach einem Angriff einem Karree gegen
      Kavallerie oder einem First Strike, der nächste dem Angreifer und nach einem Nahkampf der nächste dem Gegenschlag.
      Weitere Würfe werden nicht beurteilt.
    </explanation>
    <example expect="review" title="a die too many uphill">
      elevation 1 4,3
      unit foot Blue infantry at=2,3 men=4 nation=French
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      play fire-and-hold
      fire foot 4,3
      roll 5
      <title lang="de">ein Würfel zu viel bergauf</title>
    </example>
    <example expect="silent" title="Portuguese light infantry moves and fires">
      unit foot Blue infantry at=1,3 men=3 class=light weapon=musket nation=Portuguese
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      move foot 2,3
      fire foot 4,3
      roll 2
      <title lang="de">portugiesische leichte Infanterie zieht und feuert</title>
    </example>
    <example expect="silent" title="two batteries bombard, and roll one after the other">
      unit one Blue artillery at=2,3 guns=3 nation=British
      unit two Blue artillery at=8,3 guns=1 nation=British
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      play bombard
      fire one+two 5,3
      roll 4
      roll 3
      <title lang="de">zwei Batterien bombardieren und würfeln nacheinander</title>
    </example>
    <example expect="review" title="the battle back forgets its loss">
      unit foot Blue infantry at=2,3 men=4 nation=French
      unit foe Red infantry at=3,3 men=4 nation=British
      turn 1
      phase Blue turn
      play forward
      melee foot 3,3
      roll 5 inf=1 cav=4
      loss foe 1
      roll 4
      <title lang="de">der Gegenschlag vergisst den Verlust</title>
    </example>
    <example expect="silent" title="a square and cavalry roll one each">
      unit horse Blue cavalry at=2,3 men=4 kind=heavy nation=French
      unit foe Red infantry at=3,3 men=4 formation=square nation=British
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      roll 1 art=1
      roll 1 art=1
      <title lang="de">Karree und Kavallerie werfen je einen</title>
    </example>
    <example expect="review" title="cavalry rolls all its dice at a square">
      unit horse Blue cavalry at=2,3 men=4 kind=heavy nation=French
      unit foe Red infantry at=3,3 men=4 formation=square nation=British
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      roll 1 art=1
      roll 5
      <title lang="de">Kavallerie wirft alle Würfel gegen ein Karree</title>
    </example>
    <example expect="review" title="the field works are forgotten">
      works 3 3,3
      works_from sw 3,3
      unit horse Blue cavalry at=2,3 men=4 kind=light nation=French
      unit foe Red infantry at=3,3 men=4
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      roll 4
      <title lang="de">die Feldbefestigung wird vergessen</title>
    </example>
    <example expect="silent" title="a tactician card adds a die">
      unit guns Blue artillery at=2,3 guns=3 nation=French
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      play artillery-combat-bonus
      fire guns 4,3
      roll 4
      <title lang="de">eine Taktikkarte gibt einen Würfel</title>
    </example>
    <example expect="review" title="lancers roll their flag a third time">
      unit horse Blue cavalry at=2,3 men=2 kind=lancer nation=French
      unit foe Red infantry at=3,3 men=4
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      roll 2 art=1 flags=1
      roll 1 flags=1
      roll 1 art=1 purpose=reroll
      <title lang="de">Lanzenreiter werfen ihre Fahne ein drittes Mal</title>
    </example>
    <example expect="silent" title="Russian dice are not judged">
      unit foot Blue infantry at=2,3 men=2 nation=Russian
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      fire foot 4,3
      roll 4
      <title lang="de">russische Würfel werden nicht beurteilt</title>
    </example>
  </rule>
</topic>
