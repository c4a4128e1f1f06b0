<topic>
  <rule id="melee" name="result-of-a-melee" on="melee">
    <title>The higher sum wins a melee</title>
    <when that="one unit attacks a fighting enemy that it may charge, and it is not a line against a square">
      not melee_is_irregular
    </when>
    <violation that="the recorded result is not the one that the sums give">
      result is not none and result is not result_due
    </violation>
    <violation that="the attacker's recorded sum is not that of its men, its draw and its bonus">
      total is not none and total is not attacker_sum
    </violation>
    <violation that="the defender's recorded sum is not that of its men, its draw and its bonus">
      target_total is not none and target_total is not defender_sum
    </violation>
    <excuse because="losses that are due were not yet noted, and those men may have been down">
      surely(actor.unnoted is over 0 or target.unnoted is over 0)
    </excuse>
    <excuse because="the umpires may have counted the commanders, which changes no result">
      result_taken is result_due and (total is none or total is attacker_sum + 1)
        and (target_total is none or target_total is defender_sum + 1)
    </excuse>
    <against>actor</against>
    <with>target</with>
    <let name="own_sum">
      if stated('drawn') or stated('total') then attacker_sum else actor.men_in_melee + as_drawn(drawn) + attacker_bonus
    </let>
    <let name="other_sum">
      if stated('target_drawn') or stated('target_total') then defender_sum
      else target.men_in_melee + as_drawn(target_drawn) + bonus_of(target_ground)
    </let>
    <message>{actor} has {actor.men_in_melee} men + {as_drawn(drawn)} drawn + {attacker_bonus} = {own_sum}, and {target} {target.men_in_melee} + {as_drawn(target_drawn)} + {bonus_of(target_ground)} = {other_sum}: "{result_due}" is due, but the sheet has {if surely(result_taken is result_due) then 'other sums and ' else ''}"{result_taken}"</message>
    <let name="own_sum_differs">surely(total is not none and total is not attacker_sum)</let>
    <let name="by_sum">
      surely(result_taken is result_due) and (own_sum_differs or surely(target_total is not none and target_total is
      not defender_sum))
    </let>
    <measured>a sum of {if not by_sum then own_sum else if own_sum_differs then total else target_total}</measured>
    <limit>
      {if by_sum then '' else if surely(result_taken is won) then 'more than ' else if surely(result_taken is lost)
      then 'under ' else ''}{if by_sum and own_sum_differs then own_sum else other_sum} {if by_sum then 'due' else
      if surely(result_taken is won) then 'to win' else if surely(result_taken is lost) then 'to lose' else if
      surely(result_taken is tie) then 'for a tie' else none}
    </limit>
    <explanation>
      Section 8. Each side adds its standing men and a drawn number, 4 for attacking the flank or rear, and 2 in cover
      or a wood. The result is the attacker's: won, lost or a tie.
    </explanation>
    <example expect="violation" title="27 against 27 is not won">
      unit a Blue platoon men=18
      unit d Red platoon men=17
      melee 10:00 a d drawn=5 target_drawn=8 aspect=flank ground=wood result=won
    </example>
    <example expect="violation" title="a wrong sum">melee 10:00 bp rp drawn=9 target_drawn=3 total=27 result=won</example>
    <example expect="unknown" title="the draws are missing">melee 10:00 bp rp result=won</example>
    <example expect="silent" title="it is a tie">
      unit a Blue platoon men=18
      unit d Red platoon men=17
      melee 10:00 a d drawn=5 target_drawn=8 aspect=flank ground=wood total=27 target_total=27 result=tie
    </example>
  </rule>

  <rule id="third-unit" name="no-third-unit-joins" on="melee">
    <title>No third unit joins a melee</title>
    <violation that="more than one unit attacks">attacker_count is over 1</violation>
    <review because="its other melee of this minute may have been over"
            that="the defender fought another enemy in the same minute, and was not beaten">
      target.minutes_since_melee is 0 and target.melee_enemy is not actor and not target.beaten
    </review>
    <against>actors</against>
    <with>target</with>
    <message>{target} is in a melee with more than one unit</message>
    <explanation>Section 8.1. From the first contact until the result, the melee is between two units.</explanation>
    <example expect="violation" title="two attack together">melee 10:00 bp+bs rg result=won</example>
    <example expect="review" title="two attacks in one minute">
      melee 10:00 bp rg result=lost
      melee 10:00 bs rg result=won
    </example>
    <example expect="silent" title="one after the other">
      melee 10:00 bp rg result=lost
      melee 10:04 bs rg result=won
    </example>
  </rule>

  <rule id="pursuit" name="the-winner-does-not-pursue" on="pursue melee intercept">
    <title>The winner does not pursue</title>
    <when that="the target lost its last melee to this unit">target.beaten and target.melee_enemy is actor</when>
    <violation that="the unit pursues it, or intercepts it during its retreat">
      verb is pursue or (verb is intercept and target.minutes_since_melee is at most retire_minutes)
    </violation>
    <review because="this may be a new attack" that="the target has only just fought, and has yet to go back">
      target.retiring
    </review>
    <against>actor</against>
    <with>target</with>
    <message>{actor} follows {target}, which it has just beaten</message>
    <explanation>Section 8.3. It keeps or takes the position. Only another unit may intercept the loser.</explanation>
    <example expect="violation" title="it pursues">
      melee 10:00 bp rp result=won
      pursue 10:01 bp rp
    </example>
    <example expect="silent" title="it attacks again later">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=50
      melee 10:10 bp rp result=won
    </example>
  </rule>

  <rule id="retire" name="the-loser-retires">
    <title>The loser retires 50 paces, and after a tie the attacker goes back</title>
    <check on="retire">
      <each that="the unit retires from a melee that it lost">
        unit in actors where unit.beaten and unit.must_retire
      </each>
      <violation that="it goes back less far than it must">paces is under retire_paces</violation>
      <message>{unit} has lost a melee and retires {paces|pace|paces}, where {retire_paces} are due</message>
      <measured>{paces|pace|paces}</measured>
      <limit>at least {retire_paces|pace|paces}</limit>
    </check>
    <check on="act">
      <each>unit in actors</each>
      <review because="it may have gone back without a note of it"
              that="the unit acts just after a melee from which it has yet to go back">
        unit.retiring
      </review>
      <message>{unit} had to go back after its melee with {unit.melee_enemy}, but acts again at once</message>
    </check>
    <explanation>Section 8.3. A unit that routs goes to the rally point instead.</explanation>
    <example expect="violation" title="30 paces">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=30
    </example>
    <example expect="review" title="the attacker stays after a tie">
      melee 10:00 bp rp result=tie
      volley 10:01 bp rp
      retire 10:02 bp
    </example>
    <example expect="silent" title="50 paces">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=50
      volley 10:02 rp bp
    </example>
  </rule>

  <rule id="interception" name="only-the-beaten-are-intercepted">
    <title>A beaten unit that meets another enemy is intercepted</title>
    <check on="intercept">
      <violation that="the intercepted unit did not lose its last melee">not target.beaten</violation>
      <review because="its retreat may have been over" that="that melee was longer ago than a retreat lasts">
        target.minutes_since_melee is over retire_minutes
      </review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} intercepts {target}, which has not just lost a melee</message>
    </check>
    <check on="melee">
      <review because="that would be an interception, with no draw"
              that="the defender has just lost a melee to another unit, and has yet to go back">
        target.beaten and target.retiring and target.melee_enemy is not actor
      </review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} fights a melee with {target}, which seems to be on its way back from a lost one</message>
    </check>
    <explanation>Section 8.4. It then loses without a draw, and takes 3 losses to the other's none.</explanation>
    <example expect="violation" title="it was not beaten">intercept 10:00 bp rp</example>
    <example expect="silent" title="it was">
      unit other Blue platoon men=16
      melee 10:00 bp rp result=won
      intercept 10:01 other rp
    </example>
  </rule>
</topic>
