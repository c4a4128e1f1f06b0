<topic>
  <rule id="A1.0.5" name="response-test-is-taken">
    <title>A unit hit in the flank or rear tests first</title>
    <check on="attack-end">
      <when that="the attack agrees with the places in the record">attacker.sound</when>
      <when that="it is by a unit in good order, on a flank or rear that buildings do not cover">
        attacker.forces_test
      </when>
      <when that="no other attack surely forces the same defender to test">
        no other in attacker.defender.flankers where other is not attacker and surely(other.sound and other.forces_test)
      </when>
      <violation that="the defender has taken no response test in this round of combat">
        not attacker.defender.tested
      </violation>
      <excuse because="the addendum does not speak of a unit that is in rout">attacker.defender_order is routed</excuse>
      <excuse because="the addendum does not say whether a square has a flank or rear">surely(attacker.meets_formation is square)</excuse>
      <excuse because="one of the two was disordered, routed or moved, perhaps before the test was due">attacker.overtaken</excuse>
      <excuse because="the record is unfinished">unfinished</excuse>
      <against>attacker.defender</against>
      <with>attacker</with>
      <message>{attacker.defender} is attacked in the {attacker.attack_aspect} by {attacker}, and takes no response test</message>
    </check>
    <check on="response">
      <when that="the test answers an attack that agrees with the places and forces one">test_is_due</when>
      <when that="it is the unit's first test in this round of combat">not actor.tested</when>
      <violation that="the unit has already tried a square since the attack">attacker.square_tried</violation>
      <against>actor</against>
      <with>attacker</with>
      <message>{actor} takes its response test only after trying a square</message>
    </check>
    <check on="response">
      <when that="the test answers an attack that agrees with the places in the record">attacker.sound</when>
      <violation that="that attack is on neither the flank nor the rear">not attacker.outflanks</violation>
      <against>attacker</against>
      <with>actor</with>
      <message>{actor} is made to test, but {attacker} attacks its front</message>
    </check>
    <check on="response">
      <review because="an attack may be missing from the record"
              that="nobody attacks the unit, or it has already tested for this attack">
        attacker is none or attacker.answered
      </review>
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
      <when that="the test answers an attack that agrees with the places and forces one">test_is_due</when>
      <violation that="the modifier for leader, size, guard, obstacle or cavalry is not the one that is due">
        misstated('leader', leader_due) or misstated('size', size_due) or misstated('guard', guard_due)
          or misstated('obstacle', obstacle_due) or misstated('cavalry', cavalry_due)
      </violation>
      <violation that="the stated number to roll against is not the one that is due">
        stated('needs') and needs is not number_due
      </violation>
      <violation that="the record gives only the roll and the result, and the number that is due gives the other
                       result">
        not itemised and not stated('needs') and result is not none and roll_is_possible and roll_passes is (result is failed)
      </violation>
      <excuse because="several units attack it, and the addendum does not say whose attack counts">
        (count other in actor.flankers) is over 1
      </excuse>
      <excuse because="the attack may only lack its flag for the obstacle">
        not attacker.crosses_obstacle and counted('obstacle') is obstacle_modifier and number_used is number_due + obstacle_modifier
      </excuse>
      <against>actor</against>
      <with>attacker</with>
      <message>The test of {actor}, hit in the {attacker.attack_aspect}, needs {figure(number_due)}, and the record has {figure(if itemised or stated('needs') then number_used else face)}{if itemised or stated('needs') then '' else if result is failed then ' as a failure' else ' as a pass'}. Due, and recorded: leader {shown(leader_due)} ({recorded('leader')}), size {shown(size_due)} ({recorded('size')}), guard {shown(guard_due)} ({recorded('guard')}), obstacle {shown(obstacle_due)} ({recorded('obstacle')}), cavalry {shown(cavalry_due)} ({recorded('cavalry')})</message>
      <let name="by_roll">not itemised and not stated('needs')</let>
      <let name="sums_agree">not by_roll and surely(number_used is number_due)</let>
      <measured>
        {if by_roll then 'a roll' else 'a response number'} of {if sums_agree then none else in_figures(if by_roll
        then face else number_used)}
      </measured>
      <limit>
        {if not by_roll then '' else if equal_roll_passes then 'at most ' else 'under '}{if sums_agree then none
        else in_figures(number_due)} {if by_roll then 'to pass' else 'due'}
      </limit>
    </check>
    <check on="response">
      <when that="the test answers an attack that agrees with the places and forces one">test_is_due</when>
      <when that="the record gives its modifiers or its number, and a result, and no impossible roll">
        (itemised or stated('needs')) and result is not none and roll_is_possible
      </when>
      <violation that="against that number the roll gives the other result">
        roll_passes is (result is failed)
      </violation>
      <against>actor</against>
      <message>{actor} rolls {figure(face)} against {figure(number_used)}, and the record has the test as {result}</message>
      <measured>a roll of {in_figures(face)}</measured>
      <limit>{if equal_roll_passes then 'at most' else 'under'} {in_figures(number_used)} to pass</limit>
    </check>
    <check on="response">
      <when that="the record gives the roll">stated('roll')</when>
      <violation that="the die has no such face">face is under 1 or face is over die</violation>
      <against>actor</against>
      <message>{actor} rolls {roll}, but the die shows 1 to {die}</message>
      <measured>a roll of {roll}</measured>
      <limit>
        {if surely(face is under 1) then 'at least' else 'at most'} {if surely(face is under 1) then 1 else die}
      </limit>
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
      <when that="the test answers an attack that agrees with the places and forces one">test_is_due</when>
      <when that="the record gives the unit's order after it">order is not none</when>
      <let name="due">if test_failed and actor.order is good then disordered else actor.order</let>
      <violation that="that is not the order which the test leaves, nor a rout by the optional rule">
        order is not due and not (disordered_units_rout and test_failed and actor.order is disordered and order is routed)
      </violation>
      <against>actor</against>
      <message>{actor} {if test_failed then 'fails' else 'passes'} its test, so its order is {due}; the record has {order}</message>
    </check>
    <check on="set">
      <when that="a disordered unit is put in good order">order is good and actor.order is disordered</when>
      <review because="the disorder must last for the combat"
              that="it has failed a response test against an attack that is still going on">
        any other in actor.flankers where other.defender_failed
      </review>
      <against>actor</against>
      <message>{actor} is put in good order in the round of combat in which it failed its test</message>
    </check>
    <check on="square">
      <when that="the square lists its modifiers, and the unit is disordered and has failed a response test against a
                  present attack">
        square_itemised and actor.order is disordered and any other in actor.flankers where other.defender_failed
      </when>
      <violation that="the square has no modifier for disorder">counted('disorder') is 0</violation>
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
      <when that="the optional rule is in play, and a disordered defender has failed the test that this attack
                  forced">
        attacker.routs_defender
      </when>
      <violation that="the defender has not routed, or has other losses than are due">
        not attacker.defender_routed or attacker.defender_losses is not attacker.rout_losses
      </violation>
      <excuse because="the record is unfinished">unfinished and not attacker.defender_routed</excuse>
      <excuse because="it has left the table, which may be for that rout">attacker.defender.removed and not attacker.defender_routed</excuse>
      <excuse because="it was disordered only by its test for another attacker">attacker.defender.just_disordered</excuse>
      <against>attacker.defender</against>
      <with>attacker</with>
      <message>{attacker.defender} failed its test in disorder, so {attacker} routs it. Losses due: {figure(attacker.rout_losses)}; the record has {if attacker.defender_routed then figure(attacker.defender_losses) else 'no rout'}</message>
      <measured>{if attacker.defender_routed then attacker.defender_losses else none|loss|losses}</measured>
      <limit>{attacker.rout_losses|loss|losses} due</limit>
    </check>
    <check on="attack-end">
      <when that="the attacker is cavalry, and has routed a disordered defender by the optional rule">
        attacker.routs_defender and attacker.arm is cavalry and attacker.defender_routed
      </when>
      <violation that="it has not tested for recall">not attacker.recalled</violation>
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
    <when that="nobody attacks the unit, or the attack agrees with the places in the record">
      attacker is none or attacker.sound
    </when>
    <when that="the penalty does not merely follow from a response test that was taken without need">
      not surely(attacker.answered and not attacker.forces_test and counted('penalty') is square_modifier)
    </when>
    <let name="added_up">noted('base') + counted('disorder') + counted('other') + square_due</let>
    <violation that="the penalty for cavalry in the flank or rear is not the one that is due">
      (square_itemised or square_due is not 0) and square_applied is not square_due and not surely(square_sum_given and needs is added_up and not stated('penalty'))
    </violation>
    <violation that="the stated number is not the sum of the base number and the modifiers">
      square_itemised and square_sum_given and needs is not added_up
    </violation>
    <excuse because="an attack may be missing from the record">attacker is none</excuse>
    <excuse because="the line may leave out a modifier of the base game">
      stated('penalty') and square_applied is square_due and not stated('other')
    </excuse>
    <against>actor</against>
    <with>attacker</with>
    <message>The square of {actor} {if square_sum_given then 'needs ' else 'has other modifiers than are due'}{if square_sum_given then figure(added_up) else ''}{if square_sum_given then ', and the record has ' else ''}{if square_sum_given then in_figures(needs) else ''}. Due, and recorded: penalty {shown(square_due)} ({recorded('penalty')}); from the base game, disorder {recorded('disorder')} and other {recorded('other')}</message>
    <let name="sum_differs">surely(square_sum_given and needs is not added_up)</let>
    <measured>
      {if sum_differs then 'a number' else 'a modifier'} of {if sum_differs then in_figures(needs) else
      signed(square_applied)}
    </measured>
    <limit>{if sum_differs then in_figures(added_up) else signed(square_due)} due</limit>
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
</topic>
