<?xml version="1.0" encoding="UTF-8"?>
<!-- Commands & Colors: Napoleonics. It has the words of "hex", where men and guns are blocks, and adds cards and dice. -->
<game version="1" name="commands-and-colors" board="hex" extends="hex" ruleset="commands-and-colors"
      about="board game">
  <choice name="card">
    scout probe attack assault take-command recon-in-force coordinated-advance flank-attack forward
    bayonet-charge bombard cavalry-charge fire-and-hold la-grande-manoeuvre
    force-march leadership give-them-the-cold-steel elan rally counter-attack short-supply first-strike
    cavalry-forward infantry-forward-leader artillery-reposition light-infantry-skirmish leader-orders-a-fall-back
    call-forward-reserves leader-bonus-orders inspired-infantry-leader loop-hole-buildings leader-unit-reform
    artillery-combat-bonus battle-back-bonus cavalry-leader infantry-melee-leader infantry-ranged-leader
    battlefield-smoke break-the-square sappers superb-infantry-training artillery-canister infantry-combat-first
    charge-if-charged capable-tactician hasty-square hold-the-line-leader iron-will battalion-mass guerrilla-action
    default-action
  </choice>
  <choice name="section">left centre right any</choice>
  <choice name="purpose">attack battle-back square reroll leader rally orders other</choice>
  <choice name="type">
    plain grenadier old-guard young-guard grenzer conscript reserve cuirassier portrait auxiliary
  </choice>

  <attribute of="unit" name="type" default="plain" doubt="the type of %s">
    What its arm, class, kind and weapon do not tell. A leader may be a portrait; auxiliary is a unit, such as the Swiss,
    that has other rules than its army.
  </attribute>
  <attribute of="unit" name="full" type="number" doubt="the full strength of %s">
    Its blocks at full strength; unknown unless the record gives them.
  </attribute>

  <attribute of="hex" name="ice" type="flag" doubt="whether %s is frozen">Whether it is a frozen lake.</attribute>
  <attribute of="hex" name="works" type="number 0 to 6" default="0" doubt="the field works of %s">
    How many of its sides have field works.
  </attribute>
  <attribute of="hex" name="works_from" type="direction" doubt="which sides of %s have field works">
    The first of those sides, from which they run clockwise: ne, e, se, sw, w or nw.
  </attribute>

  <verb name="play" takes="card: card or unknown" optional="yes"
        about="When a command card or a tactician card is played.">
    <field name="section" type="optional section" about="The section that the card names, as its player sees it."/>
    <field name="by" type="side" key="yes" about="The side that plays it."/>
    <field name="hand" type="number" key="yes" about="How many command cards that side holds, this one included."/>
    <field name="copies" type="card" key="yes" about="The card that a Counter-Attack copies."/>
  </verb>
  <verb name="roll" follows="attack" optional="yes"
        about="When dice are rolled. Those of an attack follow its fire or melee.">
    <field name="dice" type="number 0 to 99" about="How many dice are rolled."/>
    <field name="inf" type="number 0 to 99" key="yes" about="How many of them show infantry."/>
    <field name="cav" type="number 0 to 99" key="yes" about="How many show cavalry."/>
    <field name="art" type="number 0 to 99" key="yes" about="How many show artillery."/>
    <field name="sabres" type="number 0 to 99" key="yes" about="How many show sabres."/>
    <field name="flags" type="number 0 to 99" key="yes" about="How many show a flag."/>
    <field name="purpose" key="yes" omitted="none" about="What the roll is for, if the record says."/>
  </verb>
  <verb name="rally" takes="unit, amount" about="After blocks have returned to a unit.">
    <add/>
  </verb>

  <sentence verb="loss">{unit} loses {amount|block|blocks}</sentence>
  <sentence verb="set">{units|has|have} {men|block|blocks} now[ ({rest})]</sentence>
  <sentence verb="set" when="formation: line column square">{units|forms|form} {formation}[ ({rest})]</sentence>
  <sentence verb="set">{units|changes|change}[: {rest}]</sentence>
  <sentence verb="rally">{unit} gets {amount|block|blocks} back</sentence>
  <sentence verb="play">The card {card} is played[ by {by}][ ({section})]</sentence>
  <sentence verb="roll">{dice|die is|dice are} rolled[: {rest}]</sentence>

  <starter>
    # Replace the made-up lines below with your own, and run "hexlint check" on this file. doc/commands-and-colors.md tells more.
    map 13 9 top=pointy stagger=odd
    terrain forest 5,3
    side French edge=north
    side Allies edge=south
    unknown legality time
    unit f1 French infantry at=6,2 men=4 full=4 nation=French formation=line
    unit a1 Allies infantry at=6,6 men=4 full=4 nation=British formation=line
    turn 1
    phase French turn
    move f1 6,3
  </starter>
</game>
