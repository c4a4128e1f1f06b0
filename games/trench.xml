<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="trench" board="trench" ruleset="trench" base-rulesets="trench" about="solo trench assault">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">
    attack reach cross withdraw shell hit solo fire silence place retire eliminate mode bombard enter end
  </choice>
  <thing name="sector" plural="sectors"/>
  <choice name="arm" word-kind="book">
    <option name="infantry" symbol="cross"/>
    <option name="machine_gun" symbol="dots" shown-as="machine gun"/>
    <option name="tank" symbol="slash"/>
    <option name="mortar" symbol="disc" shown-as="gun or mortar"/>
    <option name="artillery" symbol="disc" shown-as="gun or mortar"/>
    <option name="off_table" symbol="disc" shown-as="gun or mortar"/>
    <option name="aircraft"/>
  </choice>
  <choice name="quality">regular recruit veteran elite</choice>
  <choice name="line">first second rear</choice>
  <choice name="progress">approaching at_wire across</choice>
  <choice name="outcome">open rear stays untested</choice>
  <choice name="cause">crossing shelling combat</choice>
  <choice name="mode">fixed open</choice>
  <choice name="timing">not_yet at_once period_end overdue</choice>
  <choice name="bearing">left centre right</choice>

  <attribute of="game" name="defender" type="side" default="none">The side that holds the trenches.</attribute>
  <!-- The units that take part in the deal. -->
  <attribute of="game" name="dealt_count" type="number" default="0" fact="no"/>
  <attribute of="game" name="period" type="number" default="0">The present period.</attribute>
  <!-- The period has had an event that is no placing. -->
  <attribute of="game" name="has_resumed" type="flag" fact="no"/>
  <attribute of="game" name="first_reach" type="number" default="none" needs="reach">
    The period in which an attacker first reached or crossed the wire, or none.
  </attribute>
  <attribute of="game" name="first_crossing" type="number" default="none" needs="cross">
    The period in which one first crossed it, or none.
  </attribute>
  <!-- Sectors whose wire has been crossed. -->
  <attribute of="game" name="breaches" type="number" default="0" fact="no"/>
  <attribute of="game" name="solo_phases" type="number" default="0">How many there have been.</attribute>
  <attribute of="game" name="new_sectors" type="number" default="0" needs="attack">
    How many sectors have been attacked for the first time since the last solo phase.
  </attribute>
  <attribute of="game" name="new_crossings" type="number" default="0" needs="cross">
    How many units have crossed the wire since then.
  </attribute>
  <attribute of="game" name="unanswered" type="flag" needs="solo">
    One of those came in this period, and no "solo", "fire", "place" or "bombard" has followed.
  </attribute>
  <attribute of="game" name="stated_mode" type="mode" default="none">
    Of the off-table artillery, by the last "mode"; or none.
  </attribute>
  <attribute of="game" name="stated_mode_die" type="number" default="none" fact="no"/>
  <attribute of="game" name="seal_fits" type="flag" on="deal">
    Roster, seed and odds give the deal that was sealed, or the record has no seal.
  </attribute>
  <attribute of="game" name="play_went_on" type="flag" on="placing">
    The attacker has acted again in the period of the placing.
  </attribute>
  <!-- Facts may tell the deal. -->
  <attribute of="game" name="deal_is_open" type="flag" fact="no"/>
  <attribute of="game" name="is_over" type="flag" fact="no"/>

  <attribute of="unit" name="arm" type="arm" default="infantry">As the roster has it.</attribute>
  <attribute of="unit" name="quality" type="quality" default="regular">Regular if the roster does not say.</attribute>
  <attribute of="unit" name="direct" type="flag">A machine gun that cannot fire indirectly.</attribute>
  <attribute of="unit" name="defends" type="flag" key="no">It is of the defending side.</attribute>
  <!-- Among the units that take part in the deal, from 1; else 0. -->
  <attribute of="unit" name="dealt_number" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="last_progress" type="progress" default="approaching" key="no" fact="no"/>
  <attribute of="unit" name="last_distance" type="decimal" default="none" key="no" fact="no"/>
  <!-- The period of that distance; 0 for none. -->
  <attribute of="unit" name="measured_in" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="placed" type="flag" key="no" needs="place">
    It is on the table. Retiring to a rear position takes it off.
  </attribute>
  <attribute of="unit" name="ever_placed" type="flag" key="no">It has been on the table.</attribute>
  <attribute of="unit" name="entered" type="flag" key="no" needs="enter">An aircraft that has come.</attribute>
  <attribute of="unit" name="eliminated" type="flag" key="no">It is out of the game.</attribute>
  <attribute of="unit" name="shots" type="number" default="0" key="no" needs="fire">How often it has fired.</attribute>
  <!-- How many sectors had been crossed at its last shot. -->
  <attribute of="unit" name="breaches_at_shot" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="fired_in" type="number" default="none" key="no" while="fired_in" needs="fire">
    The period of its last shot, or none.
  </attribute>
  <attribute of="unit" name="silenced_in" type="number" default="none" key="no" while="silenced_in">
    The period of its last "silence", or none.
  </attribute>
  <attribute of="unit" name="retired_in" type="number" default="none" key="no" while="retired_in" needs="retire">
    The period in which it last retired, or none.
  </attribute>
  <attribute of="unit" name="retreat" type="outcome" default="none" key="no" while="retired_in" needs="retire">
    How it did so, or none.
  </attribute>
  <!-- Of its placing, which the lines that follow may justify. -->
  <!-- Its post as its lines of play have it. Each counts from 1; 0 is not shown. -->
  <attribute of="unit" name="shown_sector" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="shown_line" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="shown_strength" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="shown_entry" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="awaits_judgement" type="flag" key="no" fact="no"/>

  <attribute of="sector" name="number" type="number" default="0">From 1, on the defender's left.</attribute>
  <attribute of="sector" name="on_left" type="sector" default="none">
    Its neighbour on the defender's left, or none.
  </attribute>
  <attribute of="sector" name="on_right" type="sector" default="none">The other, or none.</attribute>
  <attribute of="sector" name="attacked_in" type="number" default="none" needs="attack">
    The period of its first attack, or none.
  </attribute>
  <attribute of="sector" name="crossed_in" type="number" default="none" needs="cross">
    The period in which its wire was first crossed, or none.
  </attribute>
  <!-- Among the sectors that have been crossed, from 1; else 0. -->
  <attribute of="sector" name="breach_number" type="number" default="0" fact="no"/>
  <attribute of="sector" name="bombarded_in" type="number" default="none" needs="bombard">
    The period in which the off-table artillery last fired on it, or none.
  </attribute>
  <attribute of="sector" name="last_range" type="decimal" default="none">
    How far from the first line that fell, in cm; none if there has been no such fire.
  </attribute>

  <verb name="side" role="setup" attributes="side" takes="side: new side" keys="player: text"/>
  <verb name="front" role="setup" takes="sectors: number, defender: side"/>
  <verb name="unit" role="setup" attributes="unit" takes="id: new unit, side, arm"
        keys="quality: defaulted quality, direct: flag, sector: number, line: one of first second, strength: number,
              entry: number, name: text"/>
  <verb name="deal" role="setup" takes="version: number" keys="seed: required word, seal: word"/>

  <verb name="period" role="clock" takes="number"/>

  <verb name="attack" takes="unit, sector: number" keys="cm: decimal"
        about="Before an attacker enters a sector or moves on in it."/>
  <verb name="reach" takes="unit" keys="cm: decimal" about="Before it reaches the wire."/>
  <verb name="cross" takes="unit" keys="cm: decimal, result: one of open rear stays"
        about="Before it crosses the wire."/>
  <verb name="withdraw" takes="unit" about="Before it leaves the attack."/>
  <verb name="shell" takes="sector: number, line: optional one of first second" keys="result: one of open rear stays"
        about="Before the attacker's artillery fires on a sector."/>
  <verb name="hit" takes="unit" about="When a unit is fired on."/>
  <verb name="solo" about="Before a solo phase.">
    <add attribute="solo_phases" amount="1"/>
    <set attribute="new_sectors" to="0"/>
    <set attribute="new_crossings" to="0"/>
    <set attribute="unanswered" to="no"/>
  </verb>
  <verb name="fire" takes="unit, sector: number" keys="die: number" about="Before a defender's shot is counted.">
    <add attribute="shots" amount="1"/>
    <set attribute="fired_in" from="period"/>
    <set attribute="breaches_at_shot" from="breaches"/>
    <set attribute="unanswered" to="no"/>
  </verb>
  <verb name="silence" takes="unit" about="Before a defender is excused from firing in this period.">
    <set attribute="silenced_in" from="period"/>
  </verb>
  <verb name="place" takes="unit, sector: number, line: optional line" keys="strength: number"
        about="Before a defender is put on the table, or moved on it.">
    <set attribute="placed" to="yes"/>
    <set attribute="ever_placed" to="yes"/>
    <set attribute="unanswered" to="no"/>
  </verb>
  <verb name="retire" takes="unit, retreat: one of open rear" keys="cause" about="Before a defender retires.">
    <set attribute="retreat" field="retreat"/>
    <set attribute="retired_in" from="period"/>
  </verb>
  <verb name="eliminate" takes="unit" about="Before a unit leaves the game.">
    <set attribute="eliminated" to="yes"/>
  </verb>
  <verb name="mode" takes="mode" keys="die: number" about="Before the off-table artillery gets its mode.">
    <set attribute="stated_mode" field="mode"/>
    <set attribute="stated_mode_die" to="none"/>
    <set attribute="stated_mode_die" field="die"/>
  </verb>
  <verb name="bombard" takes="sector: number" keys="cm: decimal, marker: unit" about="Before it fires on a sector.">
    <set attribute="unanswered" to="no"/>
  </verb>
  <verb name="enter" takes="unit" about="Before an aircraft enters.">
    <set attribute="entered" to="yes"/>
  </verb>
  <verb name="end" about="When the game ends, after its last period has.">
    <set attribute="is_over" to="yes"/>
  </verb>

  <sentence verb="attack">{unit} attacks in sector {sector}</sentence>
  <sentence verb="reach">{unit} reaches the wire</sentence>
  <sentence verb="cross">{unit} crosses the wire</sentence>
  <sentence verb="withdraw">{unit} leaves the attack</sentence>
  <sentence verb="shell">The attacker's artillery fires on sector {sector}</sentence>
  <sentence verb="hit">{unit} is fired on</sentence>
  <sentence verb="solo">The solo phase begins</sentence>
  <sentence verb="fire">{unit} fires on sector {sector}</sentence>
  <sentence verb="silence">{unit} need not fire in this period</sentence>
  <sentence verb="place">{unit} is placed in sector {sector}</sentence>
  <sentence verb="retire" when="retreat: open">{unit} retires into the open</sentence>
  <sentence verb="retire">{unit} retires to the rear</sentence>
  <sentence verb="eliminate">{unit} is eliminated</sentence>
  <sentence verb="mode">The off-table artillery gets its mode: {mode}</sentence>
  <sentence verb="bombard">The off-table artillery fires on sector {sector}</sentence>
  <sentence verb="enter">{unit} enters the game</sentence>
  <sentence verb="end">The game ends</sentence>

  <trigger name="period">Between two periods, while the state is still that of the earlier one.</trigger>
  <trigger name="deal">Before play, if the record has a deal.</trigger>
  <trigger name="placing">
    For a defender that has been put on the table: when the attacker next acts, or the period or the record ends.
  </trigger>
  <trigger name="resume">
    Before a period's first event that is no "place". Findings that lack a fact are dropped.
  </trigger>
  <trigger name="period-end">When a period ends. Findings that lack a fact are dropped.</trigger>

  <fact name="line" type="line" omitted="none" on="shell place" about="As stated, or none."/>
  <fact name="strength" type="number" omitted="none" on="place" about="As stated, or none."/>
  <fact name="cause" type="cause" on="retire" about="Why the unit retires."/>
  <fact name="retreat" type="outcome" omitted="none" on="retire" about="How it does."/>
  <fact name="mode" type="mode" omitted="none" on="mode" about="As stated."/>
  <fact name="die" type="number" omitted="none" on="fire mode" about="As stated, or none."/>
  <fact name="cm" type="number" about="The distance from the first line that the line gives."/>
  <fact name="marker" type="unit" on="bombard" about="The attacker that is marked."/>
</game>
