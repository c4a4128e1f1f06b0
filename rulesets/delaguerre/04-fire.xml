<topic>
  <rule id="volley" name="volley-counts">
    <title>A volley is simultaneous, from half the muskets or more</title>
    <check on="volley">
      <each that="the unit fires in line, its muskets are counted, and the sheet does not call the fire ragged">
        unit in actors where unit.formation is line and muskets is not none and not ragged
      </each>
      <review because="this is the umpire's call"
              that="a volley is counted with too few muskets, or is not counted though enough fire together at
                    effective range">
        if sheet_counts_it then too_few_muskets else range is effective and not too_few_muskets and stated('together')
      </review>
      <with>target</with>
      <message>{muskets} of the {unit.standing} muskets of {unit} fire, and the sheet counts {if sheet_counts_it then 'a' else 'no'} volley</message>
      <measured>{muskets|musket|muskets}</measured>
      <limit>at least {ceiling(unit.standing * volley_share)|musket|muskets} for a volley</limit>
    </check>
    <check on="volley">
      <each that="the unit fires a volley in line">unit in actors where unit.formation is line</each>
      <review because="this is the umpire's call"
              that="the sheet counts the volley, and says that the muskets did not fire together">
        sheet_counts_it and ragged
      </review>
      <with>target</with>
      <message>The muskets of {unit} do not fire together, and the sheet counts a volley</message>
    </check>
    <explanation>
      Section 5. The muskets that count are those of the men still standing. The umpire's judgement is final, so a
      sheet that seems to differ is only for review.
    </explanation>
    <example expect="review" title="7 of 15 muskets">
      unit few Blue platoon men=16
      shots 10:00 rs few 6
      loss 10:00 few 1
      volley 10:05 few rp muskets=7
    </example>
    <example expect="review" title="ragged">volley 10:00 bp rp together=no</example>
    <example expect="review" title="a good volley is not counted">volley 10:00 bp rp muskets=18 together=yes counted=no</example>
    <example expect="silent" title="8 of 16 muskets">
      unit few Blue platoon men=16
      volley 10:05 few rp muskets=8
    </example>
  </rule>

  <rule id="square-fires" name="a-square-cannot-fire" on="shots volley">
    <title>A square cannot fire</title>
    <each>unit in actors</each>
    <violation that="the unit fires while it is in square">unit.formation is square</violation>
    <with>target</with>
    <message>{unit} fires at {target} while it is in square</message>
    <explanation>Section 5.</explanation>
    <example expect="violation" title="a volley from a square">
      form 10:00 bp square
      volley 10:01 bp rp
    </example>
    <example expect="silent" title="it forms line first">
      form 10:00 bp square
      form 10:01 bp line
      volley 10:02 bp rp
    </example>
  </rule>

  <rule id="kind-of-fire" name="fire-fits-the-formation" on="shots volley">
    <title>A line fires volleys, and open order single shots</title>
    <each that="the unit fires, and has not merged into another">unit in actors where unit.status is not merged</each>
    <review because="the table has no column for that, and a change of formation may be missing"
            that="it fires single shots in line, or a volley in open order">
      fire_unfits_formation
    </review>
    <with>target</with>
    <message>{unit} fires {if verb is shots then 'single shots' else 'a volley'} as {unit.posture.in_words}</message>
    <explanation>Section 5 knows two kinds of fire, one for each formation.</explanation>
    <example expect="review" title="a volley by a squad">volley 10:00 bs rp</example>
    <example expect="silent" title="its single shots">shots 10:00 bs rp 4</example>
  </rule>

  <rule id="load" name="canister-or-ball" on="cannon">
    <title>Canister up to 50 paces, ball beyond</title>
    <each>unit in actors</each>
    <when that="the record gives both the load and the range">stated('load') and stated('paces')</when>
    <violation that="the load is not the one for that range">load is not load_for_range</violation>
    <with>target</with>
    <message>{unit} fires {load} at {paces|pace|paces}; canister reaches {canister_paces}, and beyond that it is ball</message>
    <measured>{paces|pace|paces}</measured>
    <limit>{if load is canister then 'at most' else 'more than'} {canister_paces|pace|paces} for {load}</limit>
    <explanation>Section 6, on guns. The losses then follow the load that the sheet gives.</explanation>
    <example expect="violation" title="canister at 51 paces">cannon 10:00 bg rp paces=51 load=canister</example>
    <example expect="silent" title="canister at 50">cannon 10:00 bg rp paces=50 load=canister</example>
  </rule>

  <rule id="gun-at-crew" name="no-row-for-a-crew" on="cannon">
    <title>The table has no row for a gun that fires at a gun</title>
    <review because="the book gives no losses for that, so those on the sheet stand"
            that="a round that counts is fired at a gun's crew, for which the table has no row">
      no_table_row
    </review>
    <with>[actor, target]</with>
    <message>{actor} fires at the crew of {target}</message>
    <explanation>
      Section 6, on guns. A crew in cover has the row for cover. A set that extends this one can add rows for "crew"
      to the table "artillery", and then this rule is silent.
    </explanation>
    <example expect="review" title="in the open">cannon 10:00 bg rg paces=200</example>
    <example expect="silent" title="in cover">cannon 10:00 bg rg paces=200 ground=cover</example>
  </rule>

  <rule id="ammunition" name="rounds-are-fetched">
    <title>A gun has ten rounds, and two more tens to fetch</title>
    <check on="cannon">
      <each>unit in actors</each>
      <violation that="with this fire the gun goes beyond the rounds that it has had">
        unit.rounds_fired is at most unit.supply and unit.rounds_fired + number is over unit.supply
      </violation>
      <message>{unit} fires round number {unit.supply + 1}, but has had only {unit.supply}</message>
      <measured>{unit.rounds_fired + number|round|rounds}</measured>
      <limit>at most {unit.supply|round|rounds}</limit>
    </check>
    <check on="fetch">
      <each>unit in actors</each>
      <violation that="the gun has already fetched all its spare stocks">
        unit.fetches is at least spare_stocks
      </violation>
      <review because="the enemy holds that rally point" that="the enemy holds its rally point">
        unit.side.rally_point_lost
      </review>
      <message>{unit} fetches stock number {unit.fetches + 1} of the {spare_stocks} at its rally point</message>
      <measured>{unit.fetches + 1|stock|stocks}</measured>
      <limit>at most {spare_stocks|stock|stocks}</limit>
    </check>
    <explanation>Section 6, on guns. A round that the umpire does not count is spent all the same.</explanation>
    <example expect="violation" title="an eleventh and a twelfth round are one slip">
      cannon 10:00 bg rp 10 paces=300 counted=no
      cannon 10:20 bg rp paces=300
      cannon 10:22 bg rp paces=300
    </example>
    <example expect="violation" title="a third stock">
      fetch 10:10 bg
      fetch 10:20 bg
      fetch 10:30 bg
    </example>
    <example expect="silent" title="it fetches in time">
      cannon 10:00 bg rp 10 paces=300 counted=no
      fetch 10:15 bg
      cannon 10:20 bg rp paces=300
    </example>
  </rule>

  <rule id="neutralised" name="three-servers-neutralise-a-gun" on="stand">
    <title>A gun with three servers or fewer is neutralised</title>
    <each that="the unit stays on the field, the record has its sheet, and its commander has not fallen">
      unit in actors where unit.has_sheet and not unit.commander_down
    </each>
    <violation that="it is a gun whose losses have left too few servers">unit.neutralised</violation>
    <message>{unit} is down to {unit.standing|server|servers}, but the sheet does not send its crew to the rally point</message>
    <measured>{if unit.kind is gun then unit.standing else none|server|servers}</measured>
    <limit>at least {if unit.kind is gun then neutralised_servers + 1 else none|server|servers} to stay</limit>
    <explanation>Section 6, on guns. The chief is not counted. The crew leaves the gun, which the sheet notes as a rout.</explanation>
    <example expect="violation" title="three servers fire on">
      volley 10:00 bp rg 2
      loss 10:00 rg 2
      cannon 10:05 rg bp paces=100
    </example>
    <example expect="silent" title="four do">
      volley 10:00 bp rg
      loss 10:00 rg 1
      cannon 10:05 rg bp paces=100
    </example>
  </rule>

  <rule id="captured-gun" name="a-captured-gun-never-fires" on="cannon">
    <title>A captured gun never fires</title>
    <each>unit in actors</each>
    <violation that="the gun that fires has been captured">unit.captured</violation>
    <message>{unit} fires, although it has been captured</message>
    <explanation>Section 6, on guns. The captor may only drag it away. If its own side takes it back, it may fire again.</explanation>
    <example expect="violation" title="it fires">
      capture 10:00 bs rg
      cannon 10:05 rg bp paces=100
    </example>
    <example expect="silent" title="it was taken back">
      capture 10:00 bs rg
      capture 10:03 rs rg
      cannon 10:05 rg bp paces=100
    </example>
  </rule>
</topic>
