<?xml version="1.0" encoding="UTF-8"?>
<!-- What every game on a hex board has. A game file adds to this, and may declare again its terrain, hexsides, arms,
     phases and events. hexlint-game(5) describes the elements. -->
<game version="1" name="hex-board" board="hex" base-rulesets="board">
  <thing name="unit" plural="units" stand-in="hex"/>
  <thing name="hex" plural="hexes"/>
  <thing name="side" plural="sides"/>
  <thing name="bridge" plural="bridges"/>
  <thing name="step" plural="steps"/>
  <choice name="terrain">clear</choice>
  <choice name="hexside">river road</choice>
  <choice name="arm">troops</choice>
  <phases>turn</phases>
  <!-- The game's events take the place of this one word. -->
  <choice name="verb">move</choice>
  <choice name="direction">n ne ene e ese se s sw wsw w wnw nw</choice>
  <choice name="arc">front flank rear</choice>

  <verb name="move" takes="units, hexes" keys="facing: direction" about="After a move.">
    <move/>
  </verb>
  <verb name="retreat" takes="units, hexes" keys="facing: direction" follows="attack">
    <move forced="yes"/>
  </verb>
  <verb name="eliminate" takes="units" follows="attack" about="After units have been eliminated.">
    <remove loss="yes"/>
  </verb>
  <verb name="exit" takes="units" about="After units have left the map.">
    <remove/>
  </verb>
  <verb name="set" takes="units" keys="parent: unit" attributes="unit"><set/></verb>
  <verb name="hide" takes="units"><hide/></verb>
  <verb name="reveal" takes="units"><reveal/></verb>

  <verb name="map" role="setup" takes="columns: number, rows: number"
        keys="top: one of flat pointy, stagger: one of even odd, facings: one of corner side, names: word,
              module: text, boards: text"/>
  <verb name="terrain" role="setup" takes="terrain, hexes"/>
  <verb name="elevation" role="setup" takes="level: integer, hexes"/>
  <verb name="road" role="setup" takes="hexes"/>
  <verb name="names" role="setup" takes="hex, names: list of word"/>
  <verb name="uncharted" role="setup" term="yes" takes="hexes"/>
  <verb name="elsewhere" role="setup" takes="terrain"/>
  <verb name="hexside" role="setup" takes="kind: hexside, from: hex, to: hex"/>
  <verb name="bridge" role="setup" takes="from: hex, to: hex"/>
  <verb name="burning" takes="hexes"/>

  <verb name="side" role="setup" takes="name: word" keys="edge: one of north east south west, player: text"
        attributes="side"/>
  <verb name="night" role="setup" takes="from: time, to: time"/>
  <verb name="start" role="setup" takes="date: optional date, time: optional time"
        keys="turn: number, side: word, phase: number, saved: flag, final: number"/>
  <verb name="unit" role="setup" takes="id: word, side: word, arm: arm or unknown"
        keys="at: hex, facing: direction, parent: unit, name: text, hidden: flag, expected: flag" attributes="unit"/>
  <verb name="place" role="setup" takes="units, hex" keys="facing: direction, hidden: flag"/>
  <verb name="judge" role="setup" term="yes" takes="units"/>
  <verb name="area" role="setup" takes="name: word, hexes" keys="value: integer"/>
  <!-- It also gets a key for each arm. -->
  <verb name="losses" role="setup" takes="side: word"/>
  <!-- It also takes the names of the game's attributes. -->
  <verb name="unknown" role="setup" term="yes"
        takes="facts: list of one of terrain elevation road hexside bridge side arm facing strength parent time turn
                 phase acting legality"/>
  <verb name="mismatch" role="setup" takes="text" keys="units"/>
  <verb name="fog" role="setup" term="yes" takes="side: word"/>
  <verb name="seen" role="setup" term="yes" takes="hexes"/>

  <verb name="turn" role="clock" takes="number, date: optional date, time: optional time"/>
  <verb name="phase" role="clock" takes="side: word, kind: phase"/>
  <verb name="unfinished"/>
  <verb name="gap" term="yes"/>

  <sentence verb="move">{units|moves|move} to {hexes.last}[, facing {facing}]</sentence>
  <sentence verb="retreat">{units|retreats|retreat} to {hexes.last}</sentence>
  <sentence verb="eliminate">{units|is|are} eliminated</sentence>
  <sentence verb="exit">{units|leaves|leave} the map</sentence>
  <sentence verb="set">{units|changes|change}[: {rest}]</sentence>
  <sentence verb="hide">{units|is|are} hidden</sentence>
  <sentence verb="reveal">{units|is|are} revealed</sentence>
  <sentence verb="unit">{name} arrives[ in {at}]</sentence>
  <sentence verb="unit">{id} arrives[ in {at}]</sentence>
  <sentence verb="place">{units|is|are} placed in {hex}</sentence>
  <sentence verb="burning">{hexes|is|are} on fire</sentence>
  <sentence verb="unfinished">The record ends before the phase is over</sentence>
  <sentence verb="gap">Some play is missing from the record here</sentence>

  <!-- What an option with one of these names is, unless it says otherwise. -->
  <usual of="terrain" for="clear open plain" look="open" letter="."/>
  <usual of="terrain" for="field fields crops" look="furrows" letter=","/>
  <usual of="terrain" for="rough broken hills mountain" look="rocks" letter=":"/>
  <usual of="terrain" for="marsh swamp" look="reeds" letter="%"/>
  <usual of="terrain" for="water lake sea" look="waves" letter="~"/>
  <usual of="terrain" for="blocked impassable" look="hatching" letter="X" off-board="yes"/>
  <usual of="terrain" for="building" look="hut" letter="b"/>
  <usual of="terrain" for="farm" look="yard" letter="F"/>
  <usual of="terrain" for="chateau castle fortress" look="stronghold" letter="C"/>
  <usual of="terrain" for="village" look="houses" letter="V"/>
  <usual of="terrain" for="town city" look="blocks" letter="T"/>
  <usual of="terrain" for="orchard scrub" look="shrubs" letter="*"/>
  <usual of="terrain" for="forest woods wood jungle" look="trees" letter="^"/>
  <usual of="hexside" for="road" look="road"/>
  <usual of="hexside" for="trail track path" look="contour" across="yes"/>
  <usual of="hexside" for="rail railway railroad" look="railway"/>
  <usual of="hexside" for="bridge" look="bridge"/>
  <usual of="hexside" for="ford" look="bridge" colour="#9cc7e6"/>
  <usual of="hexside" for="stream" look="stream"/>
  <usual of="hexside" for="river creek" look="river"/>
  <usual of="hexside" for="hedge" look="hedge"/>
  <usual of="hexside" for="wall" look="wall"/>
  <usual of="hexside" for="embankment slope ridge cliff" look="embankment"/>
  <usual of="hexside" for="gate" look="gate"/>
  <usual of="hexside" for="fort trench" look="fortification"/>
  <usual of="arm" for="troops" symbol="plain"/>
  <usual of="arm" for="infantry foot" symbol="cross" letter="i"/>
  <usual of="arm" for="skirmisher" symbol="dots" letter="s"/>
  <usual of="arm" for="cavalry horse" symbol="slash" letter="c"/>
  <usual of="arm" for="artillery gun" symbol="disc" letter="g"/>
  <usual of="arm" for="officer leader headquarters" symbol="flag" letter="o"/>
  <usual of="arm" for="wagon supply train" symbol="cart" letter="w"/>
  <usual of="arm" for="tank armour armor" symbol="oval" letter="t"/>
  <usual of="phase" for="movement" moves="yes"/>
  <usual of="phase" for="turn" moves="yes" whole-turn="yes"/>
</game>
