<topic>
  <rule id="umpire" name="every-unit-has-an-umpire" on="muster">
    <title>Every unit but cavalry has an umpire</title>
    <each that="the unit is not cavalry, and the record has its sheet">
      unit in actors where unit.kind is not cavalry and unit.has_sheet
    </each>
    <let name="sharers">
      each other in unit.umpire_group where unit.umpire is not none and other.umpire is unit.umpire
        and other is not unit and other is not unit.other_half
    </let>
    <violation that="it has no umpire">unit.umpire is none</violation>
    <review because="one person can hardly follow two units"
            that="its umpire also has another unit, which is not the other half of its platoon">
      any other in sharers
    </review>
    <excuse because="somebody has kept its sheet">unit.kept_on_sheet</excuse>
    <with>sharers</with>
    <message>The record gives {unit} no umpire of its own</message>
    <explanation>
      Sections 1 and 10. Each platoon, squad and gun is followed by one umpire. If the record names no umpire at all,
      this is unchecked.
    </explanation>
    <example expect="violation violation violation violation violation violation" title="only one unit has an umpire">
      umpire 10:00 bc "Umpire 1"
    </example>
    <example expect="silent" title="all but the cavalry have one">
      umpire 10:00 bp A
      umpire 10:00 bs B
      umpire 10:00 bg C
      umpire 10:00 rp D
      umpire 10:00 rs E
      umpire 10:00 rg F
    </example>
  </rule>

  <rule id="second-umpire" name="second-squad-needs-an-umpire" on="act">
    <title>The second half of a platoon fights only with an umpire</title>
    <each that="the unit is half a platoon that acts for the first time, and the other half has acted">
      unit in actors where not unit.has_fought and unit.other_half.has_fought
    </each>
    <violation that="only one of the two halves has an umpire">
      (unit.umpire is none) is not (unit.other_half.umpire is none)
    </violation>
    <with>unit.other_half</with>
    <message>{unit} goes into action, but the platoon's only umpire is with {unit.other_half}</message>
    <explanation>
      Section 10. When a platoon splits, its umpire goes with the half that fights first. The other half must wait for
      a second umpire.
    </explanation>
    <example expect="violation" title="both halves fire">
      umpire 10:00 bp A
      split 10:01 bp bp2
      shots 10:02 bp2 rp 2
      shots 10:03 bp rp 2
    </example>
    <example expect="silent" title="a second umpire has come">
      umpire 10:00 bp A
      split 10:01 bp bp2
      shots 10:02 bp rp 2
      umpire 10:03 bp2 B
      shots 10:04 bp2 rp 2
    </example>
  </rule>

  <rule id="bag" name="numbers-are-in-the-bag">
    <title>Drawn numbers lie in the bag</title>
    <check on="draw loss melee">
      <violation that="a drawn number is not in the bag">
        lowest_drawn is under 1 or highest_drawn is over bag
      </violation>
      <against>actor</against>
      <message>{if lowest_drawn is under 1 then lowest_drawn else highest_drawn} is drawn, but the bag holds 1 to {bag}</message>
      <measured>number {if lowest_drawn is under 1 then lowest_drawn else highest_drawn}</measured>
      <limit>
        {if lowest_drawn is under 1 then 'at least' else 'at most'} {if lowest_drawn is under 1 then 1 else bag}
      </limit>
    </check>
    <check on="muster">
      <each>unit in actors</each>
      <violation that="a man of the unit holds a number that is not in the bag">
        unit.lowest_held is under 1 or unit.highest_held is over bag
      </violation>
      <message>The men of {unit} hold numbers from {unit.lowest_held} to {unit.highest_held}, but the bag holds 1 to {bag}</message>
      <let name="too_low">surely(unit.lowest_held is under 1)</let>
      <measured>number {if too_low then unit.lowest_held else unit.highest_held}</measured>
      <limit>{if too_low then 'at least' else 'at most'} {if too_low then 1 else bag}</limit>
    </check>
    <explanation>Section 1. The book asks for at least 21 tokens; if your bags hold more, change the setting.</explanation>
    <example expect="violation" title="22 in a melee">melee 10:00 bp rp drawn=22 target_drawn=3</example>
    <example expect="silent" title="1 and 21">
      melee 10:00 bp rp drawn=21 target_drawn=1
      draw 10:00 rp 1 2
    </example>
  </rule>

  <rule id="size" name="unit-size" on="muster">
    <title>Units have the sizes of the book</title>
    <each>unit in actors</each>
    <violation that="the unit has fewer or more men than its kind allows">
      unit.men is under least_men(unit.kind) or unit.men is over most_men(unit.kind)
    </violation>
    <message>{unit} has {unit.men|man|men} besides its commander; the limits for its kind, {unit.kind}, are {least_men(unit.kind)} to {most_men(unit.kind)}</message>
    <let name="too_few">surely(unit.men is under least_men(unit.kind))</let>
    <measured>{unit.men|man|men}</measured>
    <limit>
      {if too_few then 'at least' else 'at most'} {if too_few then least_men(unit.kind) else
      most_men(unit.kind)|man|men}
    </limit>
    <explanation>
      Section 2.1. A platoon has 16 to 20 men and a squad 8 to 12, each with a commander besides. A gun has 5 to 9
      servers and a chief. Cavalry has 6 to 12 riders.
    </explanation>
    <example expect="violation" title="a platoon of 15">unit small Blue platoon men=15</example>
    <example expect="violation" title="13 riders">unit large Blue cavalry men=13</example>
    <example expect="silent" title="the smallest and the largest">
      unit small Blue platoon men=16
      unit large Blue squad men=12
    </example>
  </rule>

  <rule id="split" name="equal-halves" on="split">
    <title>A platoon splits into two equal halves</title>
    <let name="rest">actor.standing - half.strength</let>
    <violation that="the unit is no whole platoon, or its halves differ by more than one man">
      not actor.whole_platoon or abs(rest - half.strength) is over 1
    </violation>
    <against>actor</against>
    <with>half</with>
    <message>{actor} is split into {rest} and {half.strength} men; only a whole platoon may split, and into equal halves</message>
    <let name="is_uneven">surely(abs(rest - half.strength) is over 1)</let>
    <measured>a difference of {if is_uneven then abs(rest - half.strength) else none|man|men}</measured>
    <limit>at most {if is_uneven then 1 else none|man|men}</limit>
    <explanation>Section 2.1. A difference of one man counts as equal. Each half then has a rout number of its own.</explanation>
    <example expect="violation" title="12 and 8">split 10:00 bp bp2 men=8</example>
    <example expect="violation" title="a squad">split 10:00 bs bs2</example>
    <example expect="silent" title="10 and 9">
      unit odd Blue platoon men=19
      split 10:00 odd odd2 men=9
    </example>
  </rule>

  <rule id="halves-in-line" name="halves-fight-in-open-order" on="shots volley melee intercept">
    <title>Half a platoon fights only in open order</title>
    <each that="the unit fights in line">unit in actors where unit.formation is line</each>
    <violation that="it is half a platoon">unit.other_half is not none</violation>
    <review because="the book knows a squad only as infantry in open order" that="it is a squad">
      unit.kind is squad
    </review>
    <message>{unit} fights in line with only {unit.standing|man|men}</message>
    <explanation>Section 2.1. A half may stand in line in reserve, but must open its order before it fights.</explanation>
    <example expect="violation" title="a volley by a half">
      split 10:00 bp bp2
      form 10:01 bp line
      volley 10:02 bp rs
    </example>
    <example expect="silent" title="the half in line stays in reserve">
      split 10:00 bp bp2
      form 10:01 bp2 line
      shots 10:02 bp rs 3
    </example>
  </rule>

  <rule id="merge" name="squads-never-merge" on="merge">
    <title>Squads that began as squads never merge</title>
    <violation that="one of the two units began as a squad">actor.kind is squad or target.kind is squad</violation>
    <review because="the book lets only the halves of one platoon come together"
            that="they are not the halves of one platoon">
      actor.other_half is not target
    </review>
    <against>[actor, target]</against>
    <message>{actor} and {target} merge into one unit</message>
    <explanation>Section 2.1. The two halves of a platoon may close up again.</explanation>
    <example expect="violation" title="two squads">
      unit bs2 Blue squad men=8
      merge 10:00 bs bs2
    </example>
    <example expect="silent" title="the halves of a platoon">
      split 10:00 bp bp2
      merge 10:10 bp bp2
    </example>
  </rule>

  <rule id="chief" name="one-commander-in-chief" on="muster">
    <title>Each side has one commander-in-chief</title>
    <when that="the side as a whole is mustered">actor is none</when>
    <violation that="it has more than one commander-in-chief">acting_side.chiefs is over 1</violation>
    <review because="the record may only fail to name him" that="it has no commander-in-chief">
      acting_side.chiefs is 0
    </review>
    <message>The side {acting_side} has {acting_side.chiefs|commander-in-chief|commanders-in-chief}</message>
    <measured>{acting_side.chiefs|commander-in-chief|commanders-in-chief}</measured>
    <limit>1 commander-in-chief due</limit>
    <explanation>Section 2.2. If the record names none for any side, this is unchecked.</explanation>
    <example expect="violation review" title="two and none">
      chief Blue "General A"
      chief Blue "General B"
    </example>
    <example expect="silent" title="one each">
      chief Blue "General A"
      chief Red "General B"
    </example>
  </rule>

  <rule id="chief-joins" name="commander-in-chief-joins-no-unit" on="join">
    <title>The commander-in-chief joins no unit</title>
    <each>unit in actors</each>
    <violation that="the commander-in-chief joins the unit">always</violation>
    <message>The commander-in-chief of {unit.side} joins {unit}</message>
    <explanation>Section 2.2. He may stand beside a commander to speak an order, but never fights with the unit.</explanation>
    <example expect="violation" title="he joins a platoon">join 10:00 bp</example>
    <example expect="silent" title="he only speaks to it">order 10:00 bp attack target=rp spoken heard=yes</example>
  </rule>
</topic>
