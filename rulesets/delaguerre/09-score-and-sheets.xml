<topic>
  <rule id="score" name="claimed-score" on="claim">
    <title>A score that the record claims is the sum of its items</title>
    <violation that="the claimed score is not the one that the sheets give">
      claimed is not acting_side.score
    </violation>
    <message>The side {acting_side} has {acting_side.score|point|points} by the sheets, and {claimed} are claimed; "hexlint show" lists the items</message>
    <measured>{claimed|point|points}</measured>
    <limit>{acting_side.score|point|points} due</limit>
    <explanation>
      Section 12, and the 10 points of section 6 for a sabred crew, which its table omits. The score follows what the
      sheets say happened, slips included.
    </explanation>
    <example expect="violation" title="the rout is forgotten">
      charge 10:00 bc rp outcome=routed
      score Blue 0
    </example>
    <example expect="silent" title="it counts for both">
      charge 10:00 bc rp outcome=routed
      score Blue 10
      score Red -10
    </example>
  </rule>

  <rule id="umpires-differ" name="two-sheets-disagree" on="dispute">
    <title>Two umpires agree on one event</title>
    <review because="the umpires must settle it" that="the two accounts of the event differ">
      first_account is not second_account
    </review>
    <with>actors</with>
    <message>Two accounts differ: {first_account}, and {second_account}</message>
    <explanation>
      Rows of two sheets with the same event and units, at most two minutes apart, are one event. Where they differ,
      the audit accepts whatever fits either account.
    </explanation>
    <example expect="review" title="9 shots or 12">
      shots 10:00 bs rp 9 sheet=blue twin
      shots 10:00 bs rp 12 sheet=red
    </example>
    <example expect="silent" title="each knows its own draw">
      melee 10:00 bp rp drawn=5 sheet=blue twin
      melee 10:01 bp rp target_drawn=8 sheet=red
    </example>
  </rule>
</topic>
