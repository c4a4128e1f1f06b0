<topic>
  <rule id="recon-time" name="one-test-each-half-day">
    <title>Contacts are tested by day, once in each half of it</title>
    <check on="recon">
      <each>unit in [actor]</each>
      <violation that="the reconnaissance is made at night">half is night</violation>
      <with>against</with>
      <message>{unit} scouts at night</message>
    </check>
    <check on="recon">
      <each that="the unit scouts by day">unit in [actor] where half is not night</each>
      <violation that="it has already been tested against that enemy in this half of the day">
        unit.contact_day is day and unit.contact_half is half and unit.contact is in against
      </violation>
      <with>against</with>
      <message>{unit} is tested against {unit.contact} a second time in one {half}</message>
    </check>
    <check on="evening">
      <each that="the unit's reconnaissance of this morning was a draw, and neither party has done anything since">
        unit in all_units where unit.is_blocked and unit.contact_day is day and unit.contact_half is morning
      </each>
      <review because="they may have parted unrecorded" that="both are still in the game">
        unit.in_play and unit.contact.in_play
      </review>
      <with>unit.contact</with>
      <message>{unit} and {unit.contact} blocked each other in the morning, and have no test in the afternoon</message>
    </check>
    <explanation>
      After a draw the two parties stay in contact, and so are tested again.
    </explanation>
    <example expect="violation" title="at night">
      day 1812-07-02
      recon horse night against=lancers
    </example>
    <example expect="violation" title="twice in a morning">
      day 1812-07-02
      recon horse morning against=lancers
      recon horse morning against=lancers
    </example>
    <example expect="review" title="no second test">
      day 1812-07-02
      recon horse morning against=lancers learnt=nothing
      day 1812-07-03
    </example>
    <example expect="silent" title="morning and afternoon">
      day 1812-07-02
      recon horse morning against=lancers learnt=nothing
      recon horse afternoon against=lancers
    </example>
  </rule>

  <rule id="scouts" name="who-may-scout">
    <title>One or two cavalry divisions a side scout, and infantry only without cavalry</title>
    <check on="recon">
      <each that="the unit leads one of the two parties">leader in [actor, first(against)]</each>
      <let name="party">if leader is actor then actors else against</let>
      <violation that="its party has too many units, or one that is no division">
        (count unit in party) is over most_scouts or (any unit in party where not unit.is_division)
      </violation>
      <against>party</against>
      <message>A party is 1 to {most_scouts} divisions, but this one is {party}</message>
      <let name="too_many">(count unit in party) is over most_scouts</let>
      <measured>{if too_many then count unit in party else none|unit|units}</measured>
      <limit>at most {if too_many then most_scouts else none|division|divisions}</limit>
    </check>
    <check on="recon">
      <each that="the scouting unit is infantry">unit in actors where unit.kind is infantry</each>
      <let name="riders">
        each other in unit.side.units where other.kind is cavalry and other.in_play and (other is in actors
          or surely(unit.km_to_unit(other) is 0) or (unit.corps is not none and other.corps is unit.corps))
      </let>
      <violation that="friendly cavalry is in its party, at its place or in its corps">any other in riders</violation>
      <excuse because="that cavalry is elsewhere or has had other work today">
        no other in riders where other is in actors or (surely(unit.km_to_unit(other) is 0) and other.deed_day is not day)
      </excuse>
      <with>riders</with>
      <message>The infantry of {unit} scouts, although it has the cavalry of {riders}</message>
    </check>
    <check on="recon">
      <each that="the unit is a general who leads one of the two parties">unit in [general, enemy_general]</each>
      <violation that="he is still absent with a wound">unit.days_absent is over 0</violation>
      <message>{unit} leads a reconnaissance, but is wounded until day {unit.back_day}</message>
    </check>
    <explanation>
      Cavalry is at hand if it is in the party or at the same place; if it is only of the same corps, that is a
      review. Infantry that is itself scouted may screen.
    </explanation>
    <example expect="violation" title="three divisions">
      unit h2 French cavalry at=Birch
      unit h3 French cavalry at=Birch
      day 1812-07-02
      recon horse+h2+h3 morning against=lancers
    </example>
    <example expect="violation" title="infantry beside cavalry">
      day 1812-07-02
      recon guards morning against=lancers
    </example>
    <example expect="violation" title="a wounded general">
      day 1812-07-02
      wound chief die=6 second_die=3
      day 1812-07-04
      recon horse morning against=lancers general=chief
    </example>
    <example expect="silent" title="he is back">
      day 1812-07-02
      wound chief die=6 second_die=3
      day 1812-07-05
      recon horse morning against=lancers general=chief
    </example>
    <example expect="silent" title="infantry alone">
      day 1812-07-02
      recon foot morning against=lancers
    </example>
  </rule>

  <rule id="sight" name="how-far-troops-see">
    <title>Infantry and cavalry see so far, and a corps knows of an enemy at half a day's march</title>
    <check on="sight">
      <each>unit in actors</each>
      <let name="way">measured(unit.km_to_unit(target))</let>
      <let name="reach">if presence then greatest(unit.sight_km, half_march_km) else unit.sight_km</let>
      <violation that="the enemy is further away than the unit can see or learn of">way is over reach</violation>
      <excuse because="the source gives the sight of infantry and cavalry only">
        not unit.is_division and unit.kind is not garrison and way is at most greatest(reach, cavalry_sight_km)
      </excuse>
      <with>target</with>
      <message>{unit} {if presence then 'learns of' else 'sees'} {target} over {way} km, and its limit is {reach} km</message>
      <measured>{way} km</measured>
      <limit>at most {reach} km</limit>
    </check>
    <check on="recon">
      <each>unit in [actor]</each>
      <let name="way">measured(min (min scout.km_to_unit(enemy) for enemy in against) for scout in actors)</let>
      <let name="reach">max scout.sight_km for scout in [actors, against]</let>
      <review because="patrols may have ridden ahead of the place in the journal"
              that="the parties are further apart than either can see">
        way is over reach
      </review>
      <with>against</with>
      <message>{unit} meets {against} over {way} km, and neither party sees beyond {reach} km</message>
      <measured>{way} km</measured>
      <limit>at most {reach} km</limit>
    </check>
    <explanation>
      Distances run along roads and rivers, unless the line gives its own in "km". A "sight" with "presence" needs no
      test; the source does not say how long half a day's march is.
    </explanation>
    <example expect="violation" title="infantry at 25 km">
      day 1812-07-02
      sight guards jaegers
    </example>
    <example expect="silent" title="cavalry at 25 km">
      day 1812-07-02
      sight horse jaegers
    </example>
    <example expect="unknown" title="no march is agreed">
      day 1812-07-02
      sight guards jaegers presence
    </example>
    <example expect="silent" title="within half a march" set="half_march_km=25">
      day 1812-07-02
      sight guards jaegers presence
    </example>
  </rule>

  <rule id="recon-sum" name="factor-and-die">
    <title>A party's total is its factor, its general and a die</title>
    <check on="recon">
      <each that="the line gives the first party's total, and no impossible throw">
        unit in [actor] where stated('total') and not bad_dice
      </each>
      <violation that="that total is not the sum of its factor, its general and its die">
        total is not own_factor + own_bonus + thrown(die)
      </violation>
      <message>
        {unit} is given a total of {total}, but factor {own_factor} + general {own_bonus} + die {thrown(die)}
        = {own_factor + own_bonus + thrown(die)}
      </message>
      <measured>a total of {total}</measured>
      <limit>{own_factor + own_bonus + thrown(die)} due</limit>
    </check>
    <check on="recon">
      <each that="the line gives the other party's total, and no impossible throw">
        unit in [first(against)] where stated('enemy_total') and not bad_dice
      </each>
      <violation that="that total is not the sum of its factor, its general and its die">
        enemy_total is not other_factor + other_bonus + thrown(enemy_die)
      </violation>
      <message>
        {unit} is given a total of {enemy_total}, but factor {other_factor} + general {other_bonus} + die {thrown(enemy_die)}
        = {other_factor + other_bonus + thrown(enemy_die)}
      </message>
      <measured>a total of {enemy_total}</measured>
      <limit>{other_factor + other_bonus + thrown(enemy_die)} due</limit>
    </check>
    <explanation>
      Only a French cavalry general adds to it, by his rank. The source lacks the values of the troops: a unit's
      "scouting", a line's "factor" or a setting supplies them.
    </explanation>
    <example expect="violation" title="the marshal is forgotten">
      day 1812-07-02
      recon horse morning against=lancers general=chief die=2 total=6
    </example>
    <example expect="silent" title="he adds 3">
      day 1812-07-02
      recon horse morning against=lancers general=chief die=2 total=9 enemy_die=1 enemy_total=4
    </example>
    <example expect="unknown" title="a division without a value">
      day 1812-07-02
      recon foot morning against=lancers die=2 total=3
    </example>
  </rule>

  <rule id="recon-result" name="gap-decides-what-is-learnt" on="recon">
    <title>The gap between the totals decides who wins and what is learnt</title>
    <each that="the line says who wins or what is learnt, and has no impossible throw">
      unit in [actor] where (stated('learnt') or stated('winner')) and not bad_dice
    </each>
    <let name="leader">if own_sum is over other_sum then unit.side else first(against).side</let>
    <violation that="the gap between the totals gives something else to be learnt">
      stated('learnt') and learnt is not learnt_due
    </violation>
    <violation that="the line names a winner, and the totals give a draw or the other side">
      stated('winner') and (learnt_due is nothing or winner is not leader)
    </violation>
    <with>against</with>
    <message>
      The result of {unit} against {against} must fit the totals: {own_sum} against {other_sum} is a gap of
      {abs(own_sum - other_sum)}, which gives
      {if surely(learnt_due is nothing) then 'both' else if surely(own_sum is over other_sum or own_sum is under other_sum) then leader.name else 'the winner'}
      {if is_settled(learnt_due) then in_words(learnt_due) else 'what that gap decides'}
    </message>
    <measured>a gap of {abs(own_sum - other_sum)}</measured>
    <explanation>
      Totals that the line states are taken as they stand here, so that a wrong sum is reported once.
    </explanation>
    <example expect="violation" title="too much at a gap of 4">
      day 1812-07-02
      recon horse morning against=lancers die=5 enemy_die=2 learnt=troops
    </example>
    <example expect="violation" title="the wrong winner">
      day 1812-07-02
      recon horse morning against=lancers die=5 enemy_die=2 winner=Russian
    </example>
    <example expect="silent" title="a gap of 5">
      day 1812-07-02
      recon horse morning against=lancers die=6 enemy_die=2 winner=French learnt=troops
    </example>
  </rule>
</topic>
