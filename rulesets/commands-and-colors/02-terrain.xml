<topic>
  <!-- It knows no ford, and the rule "terrain" does its job. -->
  <disable rule="impassable"/>

  <table name="ground_of(terrain)" builtin="yes"
         about="Its row in the tables of terrain. A unit that stands in water has found a ford.">
    <row terrain="forest">'forest'</row>
    <row terrain="orchard">'orchard'</row>
    <row terrain="town, village, building, farm, chateau">'town'</row>
    <row terrain="water, marsh">'ford'</row>
    <row terrain="rough">'quarry'</row>
    <row>'open'</row>
  </table>

  <define name="ground(hex)" builtin="yes">ground_of(hex.terrain)</define>

  <define name="hill(hex)" builtin="yes">hex.elevation is over 0</define>

  <!-- Movement -->

  <define name="barred_to(hex, unit)"
          about="Whether the unit may not enter. Water with a road is a ford, and rough ground a quarry.">
    hex.terrain is blocked or (hex.terrain is water and not hex.road)
    or (unit.battery and hex.terrain is one of (marsh, rough))
  </define>

  <define name="open_ground(hex, origin: hex, goal: hex)" about="Whether the terrain lets a move go on from the hex.">
    hex.terrain is one of (clear, field, orchard)
  </define>

  <define name="bars_square(hex)" builtin="yes">hex.ground is 'town' or hex.terrain is marsh or hex.ice</define>

  <!-- Field works. The sides of a hex are counted clockwise, from 0 in the north-east. -->

  <table name="side_number(direction)" builtin="yes">
    <row direction="ne">0</row>
    <row direction="e">1</row>
    <row direction="se">2</row>
    <row direction="sw">3</row>
    <row direction="w">4</row>
    <row direction="nw">5</row>
  </table>

  <define name="odd_row(hex)" builtin="yes">hex.row / 2 is over floor(hex.row / 2)</define>

  <define name="easting(hex)" builtin="yes" about="Its column, with the half that every other row is shifted by.">
    hex.column + (if hex.odd_row then 0.5 else 0)
  </define>

  <define name="side_toward(hex, next: hex)" builtin="yes"
          about="The number of the side that it shares with a neighbour.">
    if next.easting is over hex.easting then 1 + next.row - hex.row else 4 - next.row + hex.row
  </define>

  <define name="sides_round(start: number, goal: number)" builtin="yes">
    if goal is at least start then goal - start else goal - start + 6
  </define>

  <define name="works_toward(hex, next: hex)" builtin="yes"
          about="Whether it has field works on the side to that neighbour.">
    hex.works is over 0 and sides_round(side_number(hex.works_from), hex.side_toward(next)) is under hex.works
  </define>

  <define name="first_hexes(hex, other: hex)" builtin="yes"
          about="The neighbour through which a line to the other leaves; two where it runs along an edge.">
    if distance(hex, other) is 1 then [other]
    else each next in hexes_between(hex, other) where distance(hex, next) is 1
  </define>

  <define name="surely_behind_works(hex, other: hex)" builtin="yes">
    hex.works is over 0 and surely(all next in hex.first_hexes(other) satisfy hex.works_toward(next))
  </define>

  <define name="perhaps_behind_works(hex, other: hex)" builtin="yes">
    hex.works is over 0 and not surely(no next in hex.first_hexes(other) where hex.works_toward(next))
  </define>

  <!-- The dice that terrain takes -->

  <define name="by_arm(unit, of_infantry: number, of_cavalry: number, of_guns: number)" builtin="yes"
          about="Picks the unit's column.">
    if unit.cavalry then of_cavalry else if unit.battery then of_guns else of_infantry
  </define>

  <table name="dice_lost_into(unit, ground: text, in_melee: truth)" builtin="yes">
    <row ground="'forest'">unit.by_arm(1, 2, 1)</row>
    <row ground="'orchard'">unit.by_arm(1, 1, 1)</row>
    <row ground="'town'">unit.by_arm(2, 3, 1)</row>
    <row ground="'ford'" in_melee="true">unit.by_arm(1, 1, 1)</row>
    <row ground="'quarry'" in_melee="true">unit.by_arm(1, 2, 1)</row>
    <row>0</row>
  </table>

  <table name="dice_lost_out_of(unit, ground: text)" builtin="yes">
    <row ground="'forest'">unit.by_arm(0, 2, 1)</row>
    <row ground="'orchard'">unit.by_arm(0, 1, 1)</row>
    <row ground="'town'">unit.by_arm(0, 3, 1)</row>
    <row ground="'ford'">unit.by_arm(1, 1, 1)</row>
    <row ground="'quarry'">unit.by_arm(1, 2, 1)</row>
    <row>0</row>
  </table>

  <table name="dice_lost_on_slope(unit, from_hill: truth, onto_hill: truth, in_melee: truth)" builtin="yes">
    <row from_hill="false" onto_hill="true">unit.by_arm(1, 1, 0)</row>
    <row from_hill="true" onto_hill="false">unit.by_arm(0, 1, 0)</row>
    <row from_hill="true" onto_hill="true" in_melee="false">unit.by_arm(1, 0, 0)</row>
    <row>0</row>
  </table>

  <define name="dice_lost_to_works(unit, into: truth, out_of: truth)" builtin="yes">
    (if into then unit.by_arm(1, 2, 0) else 0) + (if out_of then unit.by_arm(0, 2, 0) else 0)
  </define>

  <!-- Sight -->

  <define name="off_the_board(hex)" builtin="yes" about="Every other row is a hex shorter.">
    hex.odd_row and hex.column is last_column
  </define>

  <define name="screens(hex)" builtin="yes" about="Whether its terrain blocks the sight, hills apart.">
    hex.ground is one of ('forest', 'orchard', 'town') or (hex.terrain is blocked and not hex.off_the_board)
  </define>

  <!-- Sections, as the acting side sees them -->

  <define name="standard_board" builtin="yes">last_column is 12 and last_row is 8</define>

  <define name="in_west(hex)" builtin="yes">hex.column is at most 3</define>

  <define name="in_centre(hex)" builtin="yes">hex.easting is over 3 and hex.easting is under 9</define>

  <define name="in_east(hex)" builtin="yes">hex.easting is over 8</define>

  <define name="looks_north" builtin="yes">distance_home(first(all_hexes), acting_side) is over 0</define>

  <table name="in_section(hex, section)" builtin="yes">
    <row section="left">if looks_north then hex.in_west else hex.in_east</row>
    <row section="centre">hex.in_centre</row>
    <row section="right">if looks_north then hex.in_east else hex.in_west</row>
    <row>true</row>
  </table>
</topic>
