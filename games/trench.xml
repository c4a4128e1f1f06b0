<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="trench" board="trench" ruleset="trench" base-rulesets="trench">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">
    attack reach cross withdraw shell hit solo fire silence place retire eliminate mode bombard enter end
  </choice>
  <thing name="sector" plural="sectors"/>
  <choice name="arm" word-kind="book">infantry machine_gun tank mortar artillery off_table aircraft</choice>
  <choice name="quality">regular recruit veteran elite</choice>
  <choice name="line">first second rear</choice>
  <choice name="progress">approaching at_wire across</choice>
  <choice name="outcome">open rear stays untested</choice>
  <choice name="cause">crossing shelling combat</choice>
  <choice name="mode">fixed open</choice>
  <choice name="timing">not_yet at_once period_end overdue</choice>
  <choice name="bearing">left centre right</choice>

  <verb name="side" role="setup" takes="side: new side" keys="player: text"/>
  <verb name="front" role="setup" takes="sectors: number, defender: side"/>
  <verb name="unit" role="setup" takes="id: new unit, side, arm"
        keys="quality: defaulted quality, direct: flag, sector: number, line: one of first second, strength: number,
              entry: number, name: text"/>
  <verb name="deal" role="setup" takes="version: number" keys="seed: required word, seal: word"/>

  <verb name="period" role="clock" takes="number"/>

  <verb name="attack" takes="unit, sector: number" keys="cm: decimal"/>
  <verb name="reach" takes="unit" keys="cm: decimal"/>
  <verb name="cross" takes="unit" keys="cm: decimal, result: one of open rear stays"/>
  <verb name="withdraw" takes="unit"/>
  <verb name="shell" takes="sector: number, line: optional one of first second"
        keys="result: one of open rear stays"/>
  <verb name="hit" takes="unit"/>
  <verb name="solo"/>
  <verb name="fire" takes="unit, sector: number" keys="die: number"/>
  <verb name="silence" takes="unit"/>
  <verb name="place" takes="unit, sector: number, line: optional line" keys="strength: number"/>
  <verb name="retire" takes="unit, retreat: one of open rear" keys="cause"/>
  <verb name="eliminate" takes="unit"/>
  <verb name="mode" takes="mode" keys="die: number"/>
  <verb name="bombard" takes="sector: number" keys="cm: decimal, marker: unit"/>
  <verb name="enter" takes="unit"/>
  <verb name="end"/>

  <trigger name="attack">Before an attacker enters a sector or moves on in it.</trigger>
  <trigger name="reach">Before it reaches the wire.</trigger>
  <trigger name="cross">Before it crosses the wire.</trigger>
  <trigger name="withdraw">Before it leaves the attack.</trigger>
  <trigger name="shell">Before the attacker's artillery fires on a sector.</trigger>
  <trigger name="hit">When a unit is fired on.</trigger>
  <trigger name="solo">Before a solo phase.</trigger>
  <trigger name="fire">Before a defender's shot is counted.</trigger>
  <trigger name="silence">Before a defender is excused from firing in this period.</trigger>
  <trigger name="place">Before a defender is put on the table, or moved on it.</trigger>
  <trigger name="retire">Before a defender retires.</trigger>
  <trigger name="eliminate">Before a unit leaves the game.</trigger>
  <trigger name="mode">Before the off-table artillery gets its mode.</trigger>
  <trigger name="bombard">Before it fires on a sector.</trigger>
  <trigger name="enter">Before an aircraft enters.</trigger>
  <trigger name="end">When the game ends, after its last period has.</trigger>
  <trigger name="period">Between two periods, while the state is still that of the earlier one.</trigger>
  <trigger name="deal">Before play, if the record has a deal.</trigger>
  <trigger name="placing">
    For a defender that has been put on the table: when the attacker next acts, or the period or the record ends.
  </trigger>
  <trigger name="resume">
    Before a period's first event that is no "place". Findings that lack a fact are dropped.
  </trigger>
  <trigger name="period-end">When a period ends. Findings that lack a fact are dropped.</trigger>
</game>
