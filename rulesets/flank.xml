<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="flank" game="flank">
  <title>Flank attacks and artillery fire</title>
  <description>
    A club's addendum to the miniatures game Napoleon's Battles. The base game's own tables are not part of it. The
    readings are model-made, and the authors have not confirmed them.
  </description>

  <setting name="tolerance" value="0.1">In inches. Bases this near touch, and a length that is nearer than this to its limit gives a review at most.</setting>
  <setting name="die" value="10">The faces of the die for a response test.</setting>
  <setting name="equal_roll_passes" value="yes" players="yes">A roll equal to the modified response number passes. The addendum does not say.</setting>
  <setting name="large_above" value="5">A unit with more bases than this is large.</setting>
  <setting name="small_below" value="3">A unit with fewer bases than this is small.</setting>
  <setting name="large_modifier" value="1">To the response number of a large unit.</setting>
  <setting name="small_modifier" value="-1">To that of a small one.</setting>
  <setting name="guard_modifier" value="1">To that of the guard.</setting>
  <setting name="obstacle_modifier" value="1">To that of a unit which is attacked across an obstacle.</setting>
  <setting name="disordered_units_rout" value="no" players="yes">The optional rule A1.0.6 is in play.</setting>
  <setting name="infantry_rout_losses" value="1">Of a unit that infantry routs by that rule.</setting>
  <setting name="maximum_losses" type="number">Of a unit that cavalry routs by that rule, unless it has its own max_losses. The figure is the base game's.</setting>
  <setting name="square_modifier" value="-1">To an emergency square against cavalry in the flank or rear.</setting>
  <setting name="enfilade_range" value="4">The least range for enfilade, in inches.</setting>
  <setting name="enfilade_modifier" value="1">To fire in enfilade.</setting>
  <setting name="opportunity_range" value="6">The longest range for opportunity fire, in inches.</setting>
  <setting name="cone_degrees" value="45" players="yes">How far a gun's cone opens on each side, from 0 to 90. The addendum does not say.</setting>
  <setting name="opportunity_modifier" value="-1">To opportunity fire.</setting>
  <setting name="after_opportunity_modifier" value="-1">To the same gun's fire in its own fire phase.</setting>

  <table name="leader_modifier(leader)" about="To the response number, for an attached leader.">
    <row leader="excellent">2</row>
    <row leader="good">1</row>
    <row leader="poor">-1</row>
    <row>0</row>
  </table>
  <table name="cavalry_modifier(aspect)" about="To the response number of infantry that cavalry attacks.">
    <row aspect="flank">-1</row>
    <row aspect="rear">-2</row>
    <row>0</row>
  </table>

  <!-- Lengths and modifiers -->
  <define name="reaches(length: number, limit: number)" about="The length is at least the limit; only an estimate within the tolerance.">
    if surely(abs(length - limit) is under tolerance)
    then estimate(length is at least limit, 'a length that is within the tolerance of its limit')
    else length is at least limit
  </define>
  <define name="counted(key: text)" about="The line's modifier of this name, or 0.">if stated(key) then noted(key) else 0</define>
  <define name="is_known(number)" about="It is one number, and no range.">surely(number - number is 0)</define>
  <define name="figure(number)" about="A number for a message, even if it is not known.">if number.is_known then in_figures(number) else 'an unknown number'</define>
  <define name="shown(modifier: number)" about="A modifier for a message, even if it is not known.">if modifier.is_known then signed(modifier) else 'unknown'</define>
  <define name="recorded(key: text)" about="The line's modifier of this name, for a message.">
    if stated(key) then signed(noted(key)) else 'none'
  </define>

  <!-- Attacks. The unit is the attacker. -->
  <define name="touches(unit)" about="Its front is at the defender, and not in it; or there are no places.">
    not unit.attack_is_measured or (unit.gap is at most tolerance and unit.overlap is at most tolerance)
  </define>
  <define name="misstated(unit)" about="It states another aspect than the places show.">
    unit.attack_is_measured and unit.stated_aspect is not none and unit.stated_aspect is not unit.measured_aspect
  </define>
  <define name="sound(unit)" about="The attack is as the record tells it. If not, that is the one finding, and its tests are not judged.">
    unit.defender is not none and unit.touches
      and (not unit.misstated or unit.stated_aspect is unit.rival_aspect)
  </define>
  <define name="attack_aspect(unit)" about="As stated, or else as measured; only an estimate on the border between two.">
    if unit.stated_aspect is not none then unit.stated_aspect
    else if unit.rival_aspect is none then unit.measured_aspect
    else estimate(unit.measured_aspect, 'an aspect that is within the tolerance of another')
  </define>
  <define name="outflanks(unit)" about="It attacks a flank or the rear.">unit.attack_aspect is one of (flank, rear)</define>
  <define name="out_of_order(unit)" about="It attacked in disorder.">unit.order_at_attack is not good</define>
  <define name="meets_shelter(unit)" about="The defender is deployed in buildings, or the attacked edge lies inside them.">
    unit.meets_deployed or unit.meets_perimeter
  </define>
  <define name="forces_test(unit)" about="The addendum applies to its attack.">
    unit.outflanks and not unit.out_of_order and not unit.meets_shelter
  </define>
  <define name="rides_down(unit)" about="It is cavalry, the defender is infantry, and the addendum applies.">
    unit.arm is cavalry and unit.defender.arm is infantry and unit.forces_test
  </define>
  <define name="flankers(unit)" about="All whose attacks force this unit to test.">
    each other in all_units where other.defender is unit and other.forces_test
  </define>
  <define name="response_rank(unit)" about="Of several attacks on a unit, a response answers the one that ranks highest.">
    (if surely(not unit.forces_test) then 0 else if unit.answered then 100 else 200)
      - (if surely(unit.rides_down) then cavalry_modifier(unit.attack_aspect) else 0)
  </define>
  <define name="square_rank(unit)" about="The same for a square.">
    if unit.arm is not cavalry then 0 else if surely(not unit.rides_down) then 1 else if surely(unit.rides_down) then 3 else 2
  </define>

  <!-- The response test -->
  <define name="leader_due" about="For the unit that tests.">leader_modifier(actor.leader)</define>
  <define name="size_due" about="For its bases.">
    if actor.bases is over large_above then large_modifier else if actor.bases is under small_below then small_modifier else 0
  </define>
  <define name="guard_due" about="For the guard.">if actor.guard then guard_modifier else 0</define>
  <define name="obstacle_due" about="For an obstacle.">if attacker.crosses_obstacle then obstacle_modifier else 0</define>
  <define name="cavalry_due" about="For infantry against cavalry.">
    if attacker.arm is cavalry and actor.arm is infantry then cavalry_modifier(attacker.attack_aspect) else 0
  </define>
  <define name="number_due" about="The response number with every modifier that is due.">
    actor.response + leader_due + size_due + guard_due + obstacle_due + cavalry_due
  </define>
  <define name="itemised" about="The line gives a modifier, so those that it leaves out were not applied.">
    stated('leader') or stated('size') or stated('guard') or stated('obstacle') or stated('cavalry')
  </define>
  <define name="misstated(key: text, due: number)" about="The line's modifier is wrong. A stated sum is judged in place of one that is left out.">
    (stated(key) or (itemised and not stated('needs'))) and counted(key) is not due
  </define>
  <define name="number_added_up" about="The response number with the line's modifiers.">
    actor.response + counted('leader') + counted('size') + counted('guard') + counted('obstacle') + counted('cavalry')
  </define>
  <define name="number_used" about="What the players rolled against, as far as the line shows.">
    if stated('needs') then needs else if itemised then number_added_up else number_due
  </define>
  <define name="face" about="The roll. Most ten-sided dice show the ten as 0.">if roll is 0 and die is 10 then die else roll</define>
  <define name="roll_is_possible" about="The die has that face, if the line gives one.">not surely(face is under 1 or face is over die)</define>
  <define name="roll_passes" about="Against that number.">
    if equal_roll_passes then face is at most number_used else face is under number_used
  </define>
  <define name="test_failed" about="By the line's result, or else by its roll.">if result is none then not roll_passes else result is failed</define>
  <define name="order_after_test" about="By the line; or else a failure disorders a unit in good order.">
    if order is not none then order else if test_failed and actor.order is good then disordered else actor.order
  </define>
  <define name="test_is_due" about="The response answers a sound attack that forces one.">attacker.sound and attacker.forces_test</define>
  <define name="routs_defender(unit)" about="Its attack routs the defender by the optional rule.">
    disordered_units_rout and unit.sound and unit.forces_test and unit.defender_failed and unit.defender_order is disordered
  </define>
  <define name="rout_losses(unit)" about="What that costs the defender.">
    if unit.arm is not cavalry then infantry_rout_losses
    else if unit.defender.max_losses is none then maximum_losses else unit.defender.max_losses
  </define>

  <remember name="just_disordered(unit)" forget="phase" about="A response test has disordered it in this phase.">
    <update on="response" each="unit in actors">unit.just_disordered or (test_failed and unit.order is good)</update>
  </remember>

  <!-- The emergency square -->
  <define name="square_due" about="The addendum's modifier.">if attacker.rides_down then square_modifier else 0</define>
  <define name="square_itemised" about="The line gives a modifier.">stated('penalty') or stated('disorder') or stated('other')</define>
  <define name="square_sum_given" about="The line gives the number both before and after the modifiers.">stated('base') and stated('needs')</define>
  <define name="square_applied" about="The addendum's modifier as the line shows it.">
    if square_itemised then counted('penalty') else penalty
  </define>

  <!-- Fire -->
  <define name="fire_range" about="As measured, or else as stated.">if shot_is_measured then distance else range</define>
  <define name="aspect_of_column" about="Where fire strikes a column of march. The addendum does not say how wide its front arc is.">
    if ahead is over 0 and aside is at most actor.frontage / 2 then front
    else if ahead is over 0 then estimate(if ahead is at least aside then front else flank, 'how wide the front arc of a column is')
    else if aside is at least behind then flank else rear
  </define>
  <define name="aspect_of_line" about="Where fire strikes any other unit. The addendum does not say where the flank ends and the rear begins.">
    if aside is at most 0 then (if ahead is at least 0 then front else rear)
    else if behind is over aside then estimate(rear, 'where the flank ends and the rear begins')
    else if reaches(0, ahead) then flank else front
  </define>
  <define name="fire_aspect" about="As measured, or else as stated.">
    if not shot_is_measured then aspect else if target.formation is march then aspect_of_column else aspect_of_line
  </define>
  <define name="enfilades" about="The fire is in enfilade.">
    actor.arm is artillery and target.arm is one of (infantry, cavalry)
      and ((target.formation is line and fire_aspect is flank) or (target.formation is march and fire_aspect is front))
      and (if shot_is_measured then reaches(distance, enfilade_range) else range is at least enfilade_range)
  </define>
  <define name="enfilade_due" about="The modifier for that.">if enfilades then enfilade_modifier else 0</define>
  <define name="penalty_due" about="For opportunity fire, now or earlier.">
    if opportunity then opportunity_modifier
    else if actor.opportunity_turn is turn and actor.fires_since is 0 then after_opportunity_modifier
    else if actor.opportunity_turn is turn or (actor.opportunity_turn is turn - 1 and actor.fires_since is 0)
    then estimate(0, 'which fire phase is the one that follows its opportunity fire') else 0
  </define>
  <define name="fire_itemised" about="The line gives a modifier, so those that it leaves out were not applied.">
    stated('enfilade') or stated('penalty') or stated('other')
  </define>
  <define name="enfilade_differs" about="From what is due. A line without modifiers does not show it, unless none is due.">
    if fire_itemised then counted('enfilade') is not enfilade_due else enfilade_due is not 0 and enfilade is not enfilade_due
  </define>
  <define name="penalty_differs" about="The same for the penalty.">
    if fire_itemised then counted('penalty') is not penalty_due else penalty_due is not 0 and penalty is not penalty_due
  </define>
  <define name="may_snap(unit)" about="It is a gun that may use opportunity fire.">unit.arm is artillery and unit.formation is unlimbered</define>
  <define name="could_be_opportunity" about="The line is not marked so, but such a gun fires on a unit that has moved in this phase.">
    not opportunity and actor.may_snap and target.moved
  </define>
  <define name="priced_as_opportunity" about="It also has the modifier of opportunity fire, for no other reason.">
    could_be_opportunity and penalty_differs and counted('penalty') is opportunity_modifier
  </define>
  <define name="taken_as_opportunity" about="The gun's next fire has the penalty.">opportunity or priced_as_opportunity</define>
  <define name="in_reach" about="The target is within the range of opportunity fire, inside the cone.">
    if shot_is_measured then distance_in_cone is at most opportunity_range else cone and range is at most opportunity_range
  </define>
  <define name="near_cone" about="The target is within that range of the cone.">
    if shot_is_measured then reaches(opportunity_range, distance_to_cone)
    else cone or range is at most opportunity_range or distance_to_cone is at most opportunity_range
  </define>
  <define name="range_in_words" about="For a message.">
    if shot_is_measured or stated('range') then inches(fire_range) else 'an unknown range'
  </define>

  <!-- For "hexlint show" -->
  <define name="shown_aspect" about="Of an attack, a test or a shot.">if verb is fire then fire_aspect else attacker.attack_aspect</define>
  <define name="shown_range" about="Of a shot.">if verb is fire then in_figures(fire_range) else none</define>
  <define name="shown_due" about="Whether an attack forces a test; the number for a response; the addendum's modifiers for a square or a shot.">
    if verb is attack then (if attacker.forces_test then 'test' else 'no test')
    else if verb is response then in_figures(number_due)
    else if verb is square then signed(square_due) else signed(enfilade_due + penalty_due)
  </define>

  <example-setup>
    side Blue
    side Red
    # Red's line faces the top. Its front runs from 8,10 to 12,10, and its back from 8,11 to 12,11.
    unit line Red infantry at=10,10 facing=0 width=4 depth=1 formation=line bases=4 response=6
    unit foot Blue infantry at=12,10.5 facing=270 width=2 depth=1 formation=column
    unit horse Blue cavalry at=10,11 facing=0 width=2 depth=1 formation=line
    unit gun Blue artillery at=3,10.5 facing=90 width=1 depth=1
    turn 1
  </example-setup>

  <rule id="A1.0.1" name="front-touches-the-enemy" on="attack">
    <title>An attacker's front touches the defender</title>
    <each>unit in actors where not unit.touches</each>
    <violation>unit.gap is over 2 * tolerance and unit.stated_aspect is one of (flank, rear)</violation>
    <review because="a move may be missing from the record, or a place roughly measured">true</review>
    <with>target</with>
    <message>The front of {unit} {if unit.gap is over tolerance and unit.overlap is at most tolerance then 'stops' else 'stands'} {inches(if unit.overlap is over tolerance then unit.overlap else unit.gap)} {if unit.overlap is over tolerance then 'deep in' else 'short of'} {target}; the tolerance is {inches(tolerance)}</message>
    <explanation>
      A flank or rear attack is made with the attacker's front. A gap up to the tolerance is contact. To claim such an
      attack over more than twice that gap is a breach; any other gap or overlap is for review. The tests of such an
      attack are not judged.
    </explanation>
    <example expect="violation" title="half an inch short">
      move foot 12.5,10.5
      attack foot line aspect=flank
    </example>
    <example expect="review" title="just over the tolerance">
      move foot 12.15,10.5
      attack foot line aspect=flank
    </example>
    <example expect="review" title="the bases overlap">
      move foot 11.5,10.5
      attack foot line
    </example>
    <example expect="silent" title="at the tolerance">
      move foot 12.1,10.5
      attack foot line aspect=flank
    </example>
  </rule>

  <rule id="A1.0.2" name="aspect-is-as-stated">
    <title>A stated aspect agrees with the places</title>
    <check on="attack">
      <each>unit in actors where unit.touches</each>
      <violation>unit.misstated</violation>
      <excuse because="a shift within the tolerance would make it so">unit.stated_aspect is unit.rival_aspect</excuse>
      <with>target</with>
      <message>{unit} touches the {unit.measured_aspect} of {target}, but the attack is recorded as on its {unit.stated_aspect}</message>
    </check>
    <check on="fire">
      <when>shot_is_measured and stated('aspect') and not surely(enfilade_differs)</when>
      <review because="the modifiers are judged by the places">aspect is not fire_aspect</review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} fires on the {fire_aspect} of {target}, but the fire is recorded as on its {aspect}</message>
    </check>
    <explanation>
      A1.0.1 and A1.0.2. An attack is on the flank if the attacker's front touches a side or a corner, and on the rear
      if it touches the back. A front that lies flat on the defender's front or back is no flank attack, although it
      may reach the corners. Without places, the stated aspect is accepted.
    </explanation>
    <example expect="violation" title="the flank is called the rear">attack foot line aspect=rear</example>
    <example expect="violation" title="a wider attacker on the front">
      move foot 10,10 facing=180 width=6
      attack foot line aspect=flank
    </example>
    <example expect="review" title="corner to corner">
      move foot 12.95,10 facing=180
      attack foot line aspect=flank
    </example>
    <example expect="review" title="fire">fire gun line aspect=front enfilade=+1</example>
    <example expect="silent" title="a corner of the front, obliquely">
      move foot 12,10 facing=225
      attack foot line aspect=flank
    </example>
    <example expect="silent" title="the back">attack horse line aspect=rear</example>
  </rule>

  <rule id="A1.0.3" name="disordered-attack-is-normal" on="response">
    <title>A disordered attacker forces no test</title>
    <when>attacker.sound and attacker.outflanks</when>
    <violation>attacker.out_of_order</violation>
    <review because="it lost its order only after it had made contact">attacker.overtaken and attacker.order is not good</review>
    <against>attacker</against>
    <with>actor</with>
    <message>{actor} is made to test, but {attacker} attacks in disorder, which is a normal attack</message>
    <explanation>Only an attacker in good order gains anything from the flank or rear.</explanation>
    <example expect="violation">
      set foot order=disordered
      attack foot line
      response line roll=3
    </example>
    <example expect="silent">
      set foot order=disordered
      attack foot line
    </example>
  </rule>

  <rule id="A1.0.4" name="buildings-cover-the-flank" on="response">
    <title>Buildings cover a deployed unit, and a flank or rear inside them</title>
    <when>attacker.sound and attacker.outflanks and not attacker.out_of_order</when>
    <violation>attacker.meets_shelter</violation>
    <against>attacker</against>
    <with>actor</with>
    <message>{actor} is made to test, but {if surely(attacker.meets_deployed) then 'it is deployed in buildings' else 'the edge that is attacked lies inside the perimeter'}, so {attacker} makes a normal attack</message>
    <explanation>
      The edge is the whole side, or the back, that is attacked. If it crosses the perimeter or lies within the
      tolerance of it, its middle decides, and a record that differs is for review.
    </explanation>
    <example expect="violation" title="deployed">
      set line deployed=yes
      attack foot line
      response line roll=3
    </example>
    <example expect="violation" title="the flank is inside">
      town farm 11,9 13,9 13,12 11,12
      attack foot line
      response line roll=3
    </example>
    <example expect="review" title="the back is partly inside">
      town farm 9,9 13,9 13,12 9,12
      attack horse line
      response line roll=3
    </example>
    <example expect="silent" title="the flank sticks out">
      town farm 7,9 11,9 11,12 7,12
      attack foot line
      response line roll=3
    </example>
  </rule>

  <rule id="A1.0.5" name="response-test-is-taken">
    <title>A unit hit in the flank or rear tests first</title>
    <check on="attack-end">
      <when>attacker.sound and attacker.forces_test</when>
      <when>no other in attacker.defender.flankers where other is not attacker and surely(other.sound and other.forces_test)</when>
      <violation>not attacker.defender.tested</violation>
      <excuse because="the addendum does not speak of a unit that is in rout">attacker.defender_order is routed</excuse>
      <excuse because="the addendum does not say whether a square has a flank or rear">surely(attacker.meets_formation is square)</excuse>
      <excuse because="one of the two was disordered, routed or moved, perhaps before the test was due">attacker.overtaken</excuse>
      <excuse because="the record is unfinished">unfinished</excuse>
      <against>attacker.defender</against>
      <with>attacker</with>
      <message>{attacker.defender} is attacked in the {attacker.attack_aspect} by {attacker}, and takes no response test</message>
    </check>
    <check on="response">
      <when>test_is_due and not actor.tested</when>
      <violation>attacker.square_tried</violation>
      <against>actor</against>
      <with>attacker</with>
      <message>{actor} takes its response test only after trying a square</message>
    </check>
    <check on="response">
      <when>attacker.sound</when>
      <violation>not attacker.outflanks</violation>
      <against>attacker</against>
      <with>actor</with>
      <message>{actor} is made to test, but {attacker} attacks its front</message>
    </check>
    <check on="response">
      <review because="an attack may be missing from the record">attacker is none or attacker.answered</review>
      <against>actor</against>
      <message>{actor} takes {if attacker is none then 'a response test, but nobody is attacking it' else 'a second response test for one attack'}</message>
    </check>
    <explanation>
      The test comes before any emergency square and before the combat. The addendum does not say how often a unit
      with several attackers tests, so once is enough, and once for each is accepted. A missing test is only for review
      if the defender was in square, or if fire may have stopped the attack first.
    </explanation>
    <example expect="violation" title="no test">attack foot line</example>
    <example expect="violation" title="two attackers, no test">
      attack foot line
      attack horse line
    </example>
    <example expect="violation" title="the square first">
      attack horse line
      square line penalty=-1
      response line roll=3
    </example>
    <example expect="violation" title="a test for the front">
      move foot 10,10 facing=180
      attack foot line
      response line roll=3
    </example>
    <example expect="review" title="no attack">response line result=passed</example>
    <example expect="review" title="the defender is in rout">
      set line order=routed
      attack foot line
    </example>
    <example expect="review" title="the record stops">
      attack foot line
      unfinished
    </example>
    <example expect="silent" title="contact in one phase, the test in the next">
      phase Blue movement
      attack horse line
      phase Blue combat
      response line roll=3
      square line penalty=-1
    </example>
  </rule>

  <rule id="A1.0.5.1" name="response-modifiers">
    <title>The response test has the modifiers that are due, and goes by its roll</title>
    <check on="response">
      <when>test_is_due</when>
      <violation>
        misstated('leader', leader_due) or misstated('size', size_due) or misstated('guard', guard_due)
          or misstated('obstacle', obstacle_due) or misstated('cavalry', cavalry_due)
      </violation>
      <violation>stated('needs') and needs is not number_due</violation>
      <violation>not itemised and not stated('needs') and result is not none and roll_is_possible and roll_passes is (result is failed)</violation>
      <excuse because="several units attack it, and the addendum does not say whose attack counts">
        (count other in actor.flankers) is over 1
      </excuse>
      <excuse because="the attack may only lack its flag for the obstacle">
        not attacker.crosses_obstacle and counted('obstacle') is obstacle_modifier and number_used is number_due + obstacle_modifier
      </excuse>
      <against>actor</against>
      <with>attacker</with>
      <message>The test of {actor}, hit in the {attacker.attack_aspect}, needs {figure(number_due)}, and the record has {figure(if itemised or stated('needs') then number_used else face)}{if itemised or stated('needs') then '' else if result is failed then ' as a failure' else ' as a pass'}. Due, and recorded: leader {shown(leader_due)} ({recorded('leader')}), size {shown(size_due)} ({recorded('size')}), guard {shown(guard_due)} ({recorded('guard')}), obstacle {shown(obstacle_due)} ({recorded('obstacle')}), cavalry {shown(cavalry_due)} ({recorded('cavalry')})</message>
    </check>
    <check on="response">
      <when>test_is_due and (itemised or stated('needs')) and result is not none and roll_is_possible</when>
      <violation>roll_passes is (result is failed)</violation>
      <against>actor</against>
      <message>{actor} rolls {figure(face)} against {figure(number_used)}, and the record has the test as {result}</message>
    </check>
    <check on="response">
      <when>stated('roll')</when>
      <violation>face is under 1 or face is over die</violation>
      <against>actor</against>
      <message>{actor} rolls {roll}, but the die shows 1 to {die}</message>
    </check>
    <explanation>
      A1.0.5. To the response number are added: the attached leader, +2 if excellent, +1 if good and -1 if poor; +1 for
      more than 5 bases and -1 for fewer than 3; +1 for the guard; +1 across an obstacle; and for infantry against
      cavalry -1 in the flank or -2 in the rear. A d10 at or under the sum passes; a roll of 0 is its ten.
    </explanation>
    <example expect="violation" title="the rear is counted as a flank">
      attack horse line
      response line cavalry=-1 roll=3
    </example>
    <example expect="violation" title="a wrong sum">
      attack horse line obstacle
      response line obstacle=+1 cavalry=-2 needs=6 roll=3
    </example>
    <example expect="violation" title="a 5 does not pass on 4">
      attack horse line
      response line roll=5 result=passed
    </example>
    <example expect="violation" title="an equal roll, where it fails" set="equal_roll_passes=no">
      attack horse line
      response line needs=4 roll=4 result=passed
    </example>
    <example expect="silent" title="6, a good leader, 6 bases, guard, cavalry in the rear: 7">
      unit guards Red infantry bases=6 response=6 leader=good guard
      attack horse guards aspect=rear
      response guards leader=+1 size=+1 guard=+1 cavalry=-2 needs=7 roll=7 result=passed
    </example>
    <example expect="silent" title="5, a poor leader, 2 bases, cavalry in the flank: 2">
      unit few Red infantry bases=2 response=5 leader=poor
      attack horse few aspect=flank
      response few needs=2 roll=3 result=failed
    </example>
  </rule>

  <rule id="A1.0.5.2" name="failure-disorders">
    <title>A failed test disorders, and does no more</title>
    <check on="response">
      <when>test_is_due and order is not none</when>
      <let name="due">if test_failed and actor.order is good then disordered else actor.order</let>
      <violation>order is not due and not (disordered_units_rout and test_failed and actor.order is disordered and order is routed)</violation>
      <against>actor</against>
      <message>{actor} {if test_failed then 'fails' else 'passes'} its test, so its order is {due}; the record has {order}</message>
    </check>
    <check on="set">
      <when>order is good and actor.order is disordered</when>
      <review because="the disorder must last for the combat">any other in actor.flankers where other.defender_failed</review>
      <against>actor</against>
      <message>{actor} is put in good order in the round of combat in which it failed its test</message>
    </check>
    <check on="square">
      <when>square_itemised and actor.order is disordered and any other in actor.flankers where other.defender_failed</when>
      <violation>counted('disorder') is 0</violation>
      <excuse because="it may be part of the other modifiers">not stated('disorder')</excuse>
      <against>actor</against>
      <message>{actor} has failed its response test, but its square has no modifier for disorder</message>
    </check>
    <explanation>
      A1.0.5. A unit that fails is disordered, whether or not the record says so, and then tries its emergency square
      with the base game's modifier for that.
    </explanation>
    <example expect="violation" title="good order after a failure">
      attack foot line
      response line roll=9 order=good
    </example>
    <example expect="violation" title="a rout without the optional rule">
      set line order=disordered
      attack foot line
      response line roll=9 order=routed
    </example>
    <example expect="violation" title="a square as if in good order">
      attack horse line
      response line roll=9
      square line penalty=-1 disorder=0
    </example>
    <example expect="review" title="the disorder is taken off">
      attack foot line
      response line roll=9
      set line order=good
    </example>
    <example expect="silent">
      attack horse line
      response line roll=9 order=disordered
      square line penalty=-1 disorder=-2
    </example>
  </rule>

  <rule id="A1.0.6" name="disordered-unit-routs">
    <title>Optional: a disordered unit that fails routs</title>
    <check on="attack-end">
      <when>attacker.routs_defender</when>
      <violation>not attacker.defender_routed or attacker.defender_losses is not attacker.rout_losses</violation>
      <excuse because="the record is unfinished">unfinished and not attacker.defender_routed</excuse>
      <excuse because="it has left the table, which may be for that rout">attacker.defender.removed and not attacker.defender_routed</excuse>
      <excuse because="it was disordered only by its test for another attacker">attacker.defender.just_disordered</excuse>
      <against>attacker.defender</against>
      <with>attacker</with>
      <message>{attacker.defender} failed its test in disorder, so {attacker} routs it. Losses due: {figure(attacker.rout_losses)}; the record has {if attacker.defender_routed then figure(attacker.defender_losses) else 'no rout'}</message>
    </check>
    <check on="attack-end">
      <when>attacker.routs_defender and attacker.arm is cavalry and attacker.defender_routed</when>
      <violation>not attacker.recalled</violation>
      <excuse because="the record is unfinished">unfinished</excuse>
      <against>attacker</against>
      <with>attacker.defender</with>
      <message>{attacker} has routed {attacker.defender}, and does not test for recall</message>
    </check>
    <explanation>
      Only with the setting disordered_units_rout. The unit takes 1 loss from infantry, or the maximum from cavalry,
      which must then test for recall. The addendum does not give the maximum: state max_losses for the unit, or set
      maximum_losses.
    </explanation>
    <example expect="violation" title="no rout" set="disordered_units_rout=yes">
      set line order=disordered
      attack foot line
      response line roll=9
    </example>
    <example expect="violation" title="no recall" set="disordered_units_rout=yes">
      set line order=disordered max_losses=4
      attack horse line
      response line roll=9
      rout line losses=4
    </example>
    <example expect="review" title="two failures against two attackers" set="disordered_units_rout=yes">
      attack foot line
      attack horse line
      response line roll=9
      response line roll=9
    </example>
    <example expect="unknown" title="the maximum is not given" set="disordered_units_rout=yes">
      set line order=disordered
      attack horse line
      response line roll=9
      rout line losses=4
      recall horse
    </example>
    <example expect="silent" title="1 loss from infantry" set="disordered_units_rout=yes">
      set line order=disordered
      attack foot line
      response line roll=9
      rout line losses=1
    </example>
    <example expect="silent" title="the rule is not in play">
      set line order=disordered
      attack foot line
      response line roll=9
    </example>
  </rule>

  <rule id="A1.0.7" name="square-modifier" on="square">
    <title>A square against cavalry in the flank or rear has a further -1</title>
    <when>attacker is none or attacker.sound</when>
    <when>not surely(attacker.answered and not attacker.forces_test and counted('penalty') is square_modifier)</when>
    <let name="added_up">noted('base') + counted('disorder') + counted('other') + square_due</let>
    <violation>(square_itemised or square_due is not 0) and square_applied is not square_due and not surely(square_sum_given and needs is added_up and not stated('penalty'))</violation>
    <violation>square_itemised and square_sum_given and needs is not added_up</violation>
    <excuse because="an attack may be missing from the record">attacker is none</excuse>
    <excuse because="the line may leave out a modifier of the base game">
      stated('penalty') and square_applied is square_due and not stated('other')
    </excuse>
    <against>actor</against>
    <with>attacker</with>
    <message>The square of {actor} {if square_sum_given then 'needs ' else 'has other modifiers than are due'}{if square_sum_given then figure(added_up) else ''}{if square_sum_given then ', and the record has ' else ''}{if square_sum_given then in_figures(needs) else ''}. Due, and recorded: penalty {shown(square_due)} ({recorded('penalty')}); from the base game, disorder {recorded('disorder')} and other {recorded('other')}</message>
    <explanation>
      The -1 is added to the base game's modifiers, which are taken from the record. It is not due in an attack that
      A1.0.3 or A1.0.4 makes a normal one; if a response test was wrongly taken there too, that is the one finding.
    </explanation>
    <example expect="violation" title="left out">
      attack horse line
      response line roll=1
      square line other=+1
    </example>
    <example expect="violation" title="against disordered cavalry">
      set horse order=disordered
      attack horse line
      square line penalty=-1
    </example>
    <example expect="violation" title="a wrong sum">
      attack horse line
      response line roll=1
      square line base=6 penalty=-1 other=+1 needs=7
    </example>
    <example expect="unknown" title="no modifiers are recorded">
      attack horse line
      response line roll=1
      square line result=passed
    </example>
    <example expect="silent">
      attack horse line
      response line roll=1
      square line base=6 penalty=-1 other=+1 needs=6 roll=2 result=passed
    </example>
  </rule>

  <pattern name="fire-modifiers">
    <against>actor</against>
    <with>target</with>
    <message>{actor} fires on the {fire_aspect} of {target}, formation {target.formation}, at {range_in_words}. Due, and recorded: enfilade {shown(enfilade_due)} ({recorded('enfilade')}), penalty for opportunity fire {shown(penalty_due)} ({recorded('penalty')})</message>
  </pattern>

  <rule id="A2.0.1" name="enfilade" on="fire">
    <title>Enfilade gives +1, from 4 inches on</title>
    <violation>enfilade_differs</violation>
    <use pattern="fire-modifiers"/>
    <explanation>
      Artillery has +1 on the side of a line or the front of a column of march, of infantry or cavalry, at 4 inches or
      more. Against a line, at least half of the gun's front must be beyond the line that extends the target's front.
      The range is the shortest from the gun's front to the target.
    </explanation>
    <example expect="violation" title="a bonus at 3.9 inches">
      set gun at=4.1,10.5
      fire gun line enfilade=+1
    </example>
    <example expect="violation" title="less than half is beyond the front">
      set gun at=3,9.8
      fire gun line enfilade=+1
    </example>
    <example expect="violation" title="the bonus is forgotten">fire gun line enfilade=0</example>
    <example expect="review" title="a bonus at 3.95 inches">
      set gun at=4.05,10.5
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="4 inches, and just half beyond the front">
      set gun at=4,10
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="the head of a column of march">
      unit column Red cavalry at=8,10.5 facing=270 width=1 depth=4 formation=march
      fire gun column enfilade=+1
    </example>
  </rule>

  <rule id="A2.0.2" name="opportunity-fire">
    <title>Opportunity fire is by unlimbered guns, on a unit that moves within 6 inches in their cone</title>
    <check on="fire">
      <when>opportunity</when>
      <violation>not actor.may_snap</violation>
      <against>actor</against>
      <with>target</with>
      <message>{actor} uses opportunity fire, but is {if actor.arm is artillery then 'limbered' else 'no artillery'}</message>
    </check>
    <check on="fire">
      <each>unit in [target] where opportunity and actor.may_snap and not stated('at')</each>
      <violation>not unit.moved</violation>
      <excuse because="it has moved or attacked earlier in this turn">unit.stirred</excuse>
      <excuse on="move" until="phase" because="its move is recorded only after the fire">unit.moved</excuse>
      <against>actor</against>
      <with>unit</with>
      <message>{actor} uses opportunity fire on {unit}, which has not moved in this phase</message>
    </check>
    <check on="fire">
      <when>opportunity and actor.may_snap and (target.moved or stated('at')) and not in_reach</when>
      <violation>not near_cone</violation>
      <review because="the addendum can also mean within that distance of the cone">near_cone</review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} uses opportunity fire on {target}, which {if not shot_is_measured then 'is at ' else if distance_in_cone is none then 'stays outside its cone by ' else 'comes no nearer in its cone than '}{if not shot_is_measured then range_in_words else inches(if distance_in_cone is none then distance_to_cone else distance_in_cone)}{if shot_is_measured or not surely(not cone) then '' else ', outside its cone'}; the limit is {inches(opportunity_range)} inside the cone</message>
    </check>
    <check on="fire">
      <when>phase is one of (movement, reaction) and phasing_side is target.side and not priced_as_opportunity</when>
      <review because="a fire phase may be missing from the record">could_be_opportunity</review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} fires while {target} is moving, but the line is not marked "opportunity"</message>
    </check>
    <explanation>
      The cone opens from the ends of the gun's front, by 45 degrees on each side; the addendum gives no angle. Any
      part of the target counts, anywhere on its way in this phase, unless the line says where it was. The text can
      also mean within 6 inches of the cone, so fire that is legal only in that reading is for review.
    </explanation>
    <example expect="violation" title="limbered">
      set gun formation=limbered
      move line 10,9
      fire gun line opportunity
    </example>
    <example expect="violation" title="the target stands still">fire gun line opportunity</example>
    <example expect="violation" title="far behind the gun">
      set gun at=1,10.5 facing=270
      move line 10,9.5
      fire gun line opportunity
    </example>
    <example expect="review" title="in the cone at 7 inches">
      set gun at=1,10.5
      move line 10,9.5
      fire gun line opportunity
    </example>
    <example expect="review" title="the move is written after the fire">
      fire gun line opportunity
      move line 10,9
    </example>
    <example expect="silent" title="it crosses the cone at 6 inches">
      set gun at=2,10.5
      set line at=10,30
      move line 10,-10
      fire gun line opportunity
    </example>
  </rule>

  <rule id="A2.0.2.1" name="opportunity-penalty" on="fire">
    <title>Opportunity fire has -1, and so has the gun's next fire</title>
    <when>not (opportunity and not actor.may_snap)</when>
    <violation>penalty_differs</violation>
    <excuse because="it may be opportunity fire that is not marked so">surely(priced_as_opportunity)</excuse>
    <use pattern="fire-modifiers"/>
    <explanation>
      The gun may still fire in its own fire phase, again at -1. That is taken to be its next ordinary fire in the same
      turn. If it fires once more in that turn, or first in the next with no fire phase of its side between, a penalty
      is for review.
    </explanation>
    <example expect="violation" title="no penalty on the opportunity fire">
      move line 10,9.9
      fire gun line opportunity penalty=0
    </example>
    <example expect="violation" title="none in the fire phase">
      move line 10,10.1
      fire gun line opportunity enfilade=+1 penalty=-1
      phase Blue fire
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="twice, and not in the next turn">
      move line 10,10.1
      fire gun line opportunity enfilade=+1 penalty=-1
      phase Blue fire
      fire gun line enfilade=+1 penalty=-1
      turn 2
      fire gun line enfilade=+1
    </example>
  </rule>
</ruleset>
