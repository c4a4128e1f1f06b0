<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="hex" board="hex" ruleset="historical" base-rulesets="hex-terms replay">
  <thing name="unit" plural="units" stand-in="hex"/>
  <thing name="hex" plural="hexes"/>
  <thing name="side" plural="sides"/>
  <thing name="bridge" plural="bridges"/>
  <thing name="step" plural="steps"/>
  <choice name="terrain">
    clear field rough marsh water blocked building farm chateau village town orchard forest
  </choice>
  <choice name="hexside">stream creek hedge wall embankment gate fort</choice>
  <choice name="arm">infantry skirmisher cavalry artillery officer wagon</choice>
  <choice name="class">line militia light guard pioneer</choice>
  <choice name="order">good disordered routed</choice>
  <choice name="formation">line column square limbered unlimbered</choice>
  <phases>movement defensive offensive charge melee turn</phases>
  <choice name="verb">
    move charge retreat advance face detach split rejoin fire melee overrun loss capture eliminate exit set hide
    reveal release
  </choice>
  <choice name="result">won lost</choice>
  <choice name="rank">brigade division corps wing army monarch</choice>
  <choice name="kind">light heavy dragoon lancer cossack piquet horse emplaced regimental</choice>
  <choice name="direction">n ne ene e ese se s sw wsw w wnw nw</choice>
  <choice name="arc">front flank rear</choice>

  <verb name="move" takes="units, hexes" keys="facing: direction"/>
  <verb name="charge" takes="units, hexes" keys="facing: direction"/>
  <verb name="retreat" takes="units, hexes" keys="facing: direction"/>
  <verb name="advance" takes="units, hex" keys="facing: direction"/>
  <verb name="face" takes="units, facing: direction"/>
  <verb name="detach" takes="unit, id: word" keys="men: amount, name: text"/>
  <verb name="split" takes="unit, id: word" keys="men: amount, name: text"/>
  <verb name="rejoin" takes="units"/>
  <verb name="fire" takes="units, hex" keys="auto: flag"/>
  <verb name="melee" takes="units, hex" keys="result"/>
  <verb name="overrun" takes="units, hex" keys="result"/>
  <verb name="loss" takes="unit, amount"/>
  <verb name="capture" takes="unit" keys="by: required unit, behind: yes-no"/>
  <verb name="eliminate" takes="units"/>
  <verb name="exit" takes="units"/>
  <verb name="set" takes="units"
        keys="order: order or unknown, formation, men: amount, guns: amount, behind: yes-no, parent: unit,
              fatigue: number, extended: yes-no, tags: text, presumed: order"/>
  <verb name="hide" takes="units"/>
  <verb name="reveal" takes="units"/>
  <verb name="release" takes="units"/>

  <verb name="map" role="setup" takes="columns: number, rows: number"
        keys="top: one of flat pointy, stagger: one of even odd, facings: one of corner side, names: word"/>
  <verb name="terrain" role="setup" takes="terrain, hexes"/>
  <verb name="elevation" role="setup" takes="level: integer, hexes"/>
  <verb name="road" role="setup" takes="hexes"/>
  <verb name="names" role="setup" takes="hex, names: list of word"/>
  <verb name="uncharted" role="setup" term="yes" takes="hexes"/>
  <verb name="elsewhere" role="setup" takes="terrain"/>
  <verb name="hexside" role="setup" takes="kind: hexside, from: hex, to: hex"/>
  <verb name="bridge" role="setup" takes="from: hex, to: hex"/>

  <verb name="burning" takes="hexes"/>

  <verb name="campaign" role="setup" takes="answer: yes-no"/>
  <verb name="side" role="setup" takes="name: word" keys="edge: one of north east south west, player: text"/>
  <verb name="night" role="setup" takes="from: time, to: time"/>
  <verb name="start" role="setup" takes="date: optional date, time"
        keys="turn: number, side: word, phase: number, saved: flag, final: number"/>
  <verb name="unit" role="setup" takes="id: word, side: word, arm: arm or unknown"
        keys="at: required hex, men: amount, guns: amount, facing: direction, parent: unit, brigade: text,
              name: text, class: class or unknown, order: order or unknown, formation, hidden: flag, fixed: flag,
              expected: flag, division: text, corps: text, wing: text, army: text, nation: text, rank, kind,
              weapon: text, calibre: number, quality: number, full: number, fatigue: number, extended: yes-no,
              tags: text, presumed: order, spent: number"/>
  <verb name="place" role="setup" takes="units, hex" keys="facing: direction, hidden: flag"/>
  <verb name="judge" role="setup" term="yes" takes="units"/>
  <verb name="area" role="setup" takes="name: word, hexes" keys="value: integer"/>
  <verb name="losses" role="setup" takes="side: word"
        keys="infantry: amount, cavalry: amount, artillery: amount, officer: amount, wagon: amount"/>
  <verb name="unknown" role="setup" term="yes"
        takes="facts: list of one of terrain elevation road hexside bridge side arm class order formation facing
                 strength parent brigade time turn phase acting legality"/>
  <verb name="mismatch" role="setup" takes="text" keys="units"/>
  <verb name="fog" role="setup" term="yes" takes="side: word"/>
  <verb name="seen" role="setup" term="yes" takes="hexes"/>

  <verb name="turn" role="clock" takes="number, date: optional date, time: optional time"/>
  <verb name="phase" role="clock" takes="side: word, kind: phase"/>

  <verb name="unfinished"/>
  <verb name="gap" term="yes"/>
</game>
