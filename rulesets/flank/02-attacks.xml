<topic>
  <rule id="A1.0.1" name="front-touches-the-enemy" on="attack">
    <title>An attacker's front touches the defender</title>
    <each that="the attacker's front stops short of the defender, or stands in it, by more than the tolerance">
      unit in actors where not unit.touches
    </each>
    <violation that="the gap is over twice the tolerance, and the attack is recorded as on the flank or rear">
      unit.gap is over 2 * tolerance and unit.stated_aspect is one of (flank, rear)
    </violation>
    <review because="a move may be missing from the record, or a place roughly measured"
            that="the two do not touch as the record places them">
      true
    </review>
    <with>target</with>
    <message>The front of {unit} {if unit.gap is over tolerance and unit.overlap is at most tolerance then 'stops' else 'stands'} {inches(if unit.overlap is over tolerance then unit.overlap else unit.gap)} {if unit.overlap is over tolerance then 'deep in' else 'short of'} {target}; the tolerance is {inches(tolerance)}</message>
    <measured>{inches(if unit.overlap is over tolerance then unit.overlap else unit.gap)}</measured>
    <limit>at most {inches(tolerance)}</limit>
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
      <each that="the attacker's front touches the defender, or the record gives no places">
        unit in actors where unit.touches
      </each>
      <violation that="the attack is recorded as on another aspect than the places show">unit.misstated</violation>
      <excuse because="a shift within the tolerance would make it so">unit.stated_aspect is unit.rival_aspect</excuse>
      <with>target</with>
      <message>{unit} touches the {unit.measured_aspect} of {target}, but the attack is recorded as on its {unit.stated_aspect}</message>
    </check>
    <check on="fire">
      <when that="the shot has places and a stated aspect, and its modifier for enfilade is not known to be wrong">
        shot_is_measured and stated('aspect') and not surely(enfilade_differs)
      </when>
      <review because="the modifiers are judged by the places"
              that="the stated aspect is not the one that the places show">
        aspect is not fire_aspect
      </review>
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
    <when that="the attack agrees with the places in the record">attacker.sound</when>
    <when that="it is on the flank or rear">attacker.outflanks</when>
    <violation that="the attacker was not in good order when it attacked">attacker.out_of_order</violation>
    <review because="it lost its order only after it had made contact"
            that="the attacker has lost its good order since, outside a combat phase">
      attacker.overtaken and attacker.order is not good
    </review>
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
    <when that="the attack agrees with the places in the record">attacker.sound</when>
    <when that="it is on the flank or rear, by a unit in good order">
      attacker.outflanks and not attacker.out_of_order
    </when>
    <violation that="the defender is deployed in buildings, or the attacked edge lies inside them">
      attacker.meets_shelter
    </violation>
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
</topic>
