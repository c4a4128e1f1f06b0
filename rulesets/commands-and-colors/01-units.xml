<topic>
  <!-- What a piece is -->

  <define name="light_foot(unit)" about="Whether infantry moves as light infantry.">
    unit.kind is light or unit.class is light
  </define>

  <define name="horse_guns(unit)" about="A battery is foot artillery unless the record says otherwise.">
    surely(unit.kind is horse)
  </define>

  <define name="rockets(unit)" about="Whether the record gives it the weapon rocket.">
    surely(unit.weapon is 'rocket')
  </define>

  <define name="sort(unit)" builtin="yes" about="Its row in the tables of units.">
    if unit.officer then 'leader'
    else if unit.cavalry then 'cavalry'
    else if unit.battery then (if unit.rockets then 'rockets' else if unit.horse_guns then 'horse guns'
    else 'foot guns')
    else if unit.light_foot then 'light infantry'
    else 'infantry'
  </define>

  <define name="blocks(unit)" builtin="yes" about="How many blocks it has; 0 once it is gone.">
    if not unit.on_map then 0 else if unit.battery then unit.guns else unit.men
  </define>

  <define name="of_nation(unit, nation: text)" builtin="yes" about="Whether it is of that army, and has its rules.">
    unit.nation is nation and unit.type is not auxiliary
  </define>

  <define name="line_foot(unit)" builtin="yes" about="Whether it is line infantry, and no conscripts.">
    unit.sort is 'infantry' and unit.class is line and unit.type is plain
  </define>

  <define name="rifles(unit)" builtin="yes" about="Whether it is light infantry with rifles.">
    unit.light_foot and unit.weapon is 'rifle'
  </define>

  <define name="in_square(unit)" builtin="yes" about="Whether the record says so.">
    surely(unit.formation is square)
  </define>

  <define name="led(unit)" builtin="yes" about="Whether it began the turn with a leader in its hex, or is one.">
    at_start(any friend in unit.stack where friend.officer)
  </define>

  <!-- Moves -->

  <table name="hexes_without_battle(sort: text, kind)" builtin="yes" about="How far it moves without a card.">
    <row sort="'infantry', 'foot guns'">1</row>
    <row sort="'light infantry', 'horse guns', 'rockets'">2</row>
    <row sort="'cavalry'" kind="heavy">2</row>
    <row sort="'cavalry', 'leader'">3</row>
  </table>

  <table name="hexes_with_battle(sort: text, kind, blocks: number)" builtin="yes"
         about="How far it moves and still battles, without a card.">
    <row sort="'infantry', 'light infantry'">1</row>
    <row sort="'cavalry'" kind="heavy">2</row>
    <row sort="'cavalry'">3</row>
    <row sort="'horse guns'" blocks="1">0</row>
    <row sort="'horse guns'">1</row>
    <row>0</row>
  </table>

  <table name="utmost_with_battle(sort: text)" builtin="yes" about="The same with the best of cards.">
    <row sort="'infantry', 'light infantry'">3</row>
    <row sort="'cavalry'">4</row>
    <row sort="'horse guns'">1</row>
    <row>0</row>
  </table>

  <define name="allowance(unit)" about="How many hexes it may move without a card that adds any.">
    hexes_without_battle(unit.sort, unit.kind)
  </define>

  <define name="utmost_move(unit)" about="How many hexes it may move with the best of cards.">
    if unit.officer or unit.battery then longest_gun_or_leader_move else longest_move
  </define>

  <!-- Range -->

  <table name="gun_range(sort: text, blocks: number, moved: truth)" builtin="yes">
    <row sort="'foot guns'" blocks="1">4</row>
    <row sort="'foot guns', 'rockets'">5</row>
    <row sort="'horse guns'" moved="true">3</row>
    <row sort="'horse guns'" blocks="1">3</row>
    <row>4</row>
  </table>

  <define name="fire_range(unit)" about="How far infantry or artillery fires.">
    if unit.battery then gun_range(unit.sort, unit.guns, unit.moved) else if unit.rifles then 3 else 2
  </define>

  <!-- Dice -->

  <table name="gun_dice(sort: text, last_block: truth, hexes: number)" builtin="yes"
         about="A battery's dice at that distance.">
    <row sort="'rockets'">2</row>
    <row sort="'foot guns'" last_block="false" hexes="1">4</row>
    <row sort="'foot guns'" last_block="false" hexes="2">3</row>
    <row sort="'foot guns'" last_block="false" hexes="3">2</row>
    <row sort="'foot guns'" last_block="true" hexes="1">3</row>
    <row sort="'foot guns'" last_block="true" hexes="2">2</row>
    <row sort="'horse guns'" last_block="false" hexes="1">3</row>
    <row sort="'horse guns'" last_block="false" hexes="2">2</row>
    <row sort="'horse guns'" last_block="true" hexes="1">2</row>
    <row>1</row>
  </table>

  <define name="fire_bonus(unit)" builtin="yes" about="The die that its type adds to fire.">
    if unit.battalion and (unit.light_foot or unit.class is guard) then 1
    else if unit.of_nation('British') and unit.type is grenadier then 1
    else if unit.of_nation('British') and unit.line_foot and not unit.moved then 1
    else 0
  </define>

  <define name="melee_bonus(unit, enemy: unit)" builtin="yes" about="The dice that its type adds to a melee.">
    if unit.type is 'old-guard' then 2
    else if unit.type is grenadier or (unit.class is guard and not unit.cavalry) then 1
    else if unit.cavalry then (if unit.kind is heavy then 1 else 0)
    else if unit.of_nation('French') and unit.line_foot and enemy.battalion then 1
    else 0
  </define>

  <define name="scores_with_sabres(unit)" builtin="yes" about="Militia, rifles, Grenzer and Cossacks do not.">
    not (unit.class is militia or surely(unit.rifles) or unit.type is grenzer or surely(unit.kind is cossack))
  </define>

  <!-- Flags -->

  <define name="hexes_for_flags(unit, count_of_flags: number)" builtin="yes"
          about="How far so many flags drive it back.">
    if count_of_flags is 0 then 0
    else if unit.class is militia or surely(unit.kind is cossack) then 3 * count_of_flags
    else if surely(unit.nation is 'Spanish') or unit.type is one of (reserve, auxiliary) then 2 * count_of_flags
    else if unit.line_foot and surely(unit.nation is 'Austrian') then 2 * count_of_flags
    else if unit.line_foot and surely(unit.nation is 'Prussian') then 2 * count_of_flags - 1
    else count_of_flags
  </define>
</topic>
