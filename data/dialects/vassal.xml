<?xml version="1.0" encoding="UTF-8"?>
<!-- VASSAL's default move reports, copied from its chat window. See doc/dialects.md. -->
<dialect version="1" name="vassal" html="yes">
  <!-- The reports tell where pieces go, and nothing of what happens to them there. -->
  <start>
    lacks fire melee overrun detach split rejoin face loss capture
    unknown order formation facing strength legality
  </start>

  <define name="hex">[a-z]{0,3}-?\d+(?:[.,]-?\d+)?|\d+[a-z]{1,3}</define>
  <define name="arrow">[-–]&gt;|→</define>
  <define name="report">\* (?'pieces'(?!UNDO:).+?)</define>
  <define name="end">(?: ?\*)?</define>
  <define name="player">&lt;.*?&gt; [-–]</define>
  <define name="side">(?'side'\S+)</define>

  <list name="stack" join="+"><separator>, </separator></list>

  <!-- A report does not say why a piece was dragged. Outside a movement phase, that is a guess. -->
  <remember group="kind" start="turn" clock="yes"/>
  <words name="drag">
    <word means="move">movement, turn</word>
    <word means="charge">charge</word>
    <word means="retreat">defensive, offensive, melee</word>
  </words>
  <words name="doubt">
    <word means="">movement</word>
    <word means="estimated">turn, charge, defensive, offensive, melee</word>
  </words>

  <undo>\* UNDO: (?'line'.+)</undo>

  <ignore>{report} moves (?'place'.+) {arrow} \k{place}{end}</ignore>
  <line>
    <match>{report} moves {hex} {arrow} (?'to'{hex}){end}</match>
    <say>{kind|drag} {pieces|stack|quoted} {to} {kind|doubt}</say>
  </line>
  <line>
    <match>{report} (?:created in|moves offboard {arrow}) (?'to'{hex}){end}</match>
    <say>place {pieces|stack|quoted} {to}</say>
  </line>
  <line>
    <match>{report} moves {hex} {arrow} offboard{end}</match>
    <say>exit {pieces|stack|quoted}</say>
  </line>
  <line>
    <match>{report} (?:deleted from {hex}|eliminated){end}</match>
    <say>eliminate {pieces|stack|quoted}</say>
  </line>

  <!-- What the players type to mark the course of the game. -->
  <line>
    <match>{player} turn (?'number'\d+),?(?: (?'date'\d+[-.]\d+[-.]\d+))? (?'time'\d\d?[:.]\d\d)</match>
    <say>turn {number}[ {date}] {time}</say>
  </line>
  <line>
    <match>{player} turn (?'number'\d+)</match>
    <say>unknown time</say>
    <say>turn ~{number}</say>
  </line>
  <line>
    <match>{player} phase {side} (?'kind'{drag})</match>
    <say>phase {side} {kind}</say>
  </line>
  <line>
    <match>{player} hexlint: (?'statement'.+)</match>
    <say>{statement|verbatim}</say>
  </line>

  <!-- Talk, dice, VASSAL's own notices, and a reader's remarks. A mark with a slip in it is not talk. -->
  <ignore>(?!.*?&gt; [-–] (?:turn \d|phase |hexlint\b)){player}.*</ignore>
  <ignore>(?:\* )?\*{2,3} .+ = [\d, ]+ \*\*\*.*|- .+|#.*</ignore>

  <example>
    <text><![CDATA[
      * Scouts moves G6 -> H6 *
      <Red> - phase French movement
      * 1st Foot moves G7 -> H6 *
      * <b>Guard</b>, 2nd&nbsp;Lancers moves 0507 &rarr; 0608 *
      * <img src="horse.png" width=22> Scouts moves H6 -&gt; H6 *
      * Wagon created in A3
      * Reserve moves offboard -> A4 *
      * Scouts moves H6 -> offboard *
      * Guard deleted from 0608 *
    ]]></text>
    <gives>
      move "Scouts" H6 estimated
      phase French movement
      move "1st Foot" H6
      move "Guard"+"2nd Lancers" 0608
      place "Wagon" A3
      place "Reserve" A4
      exit "Scouts"
      eliminate "Guard"
    </gives>
  </example>
  <example>
    <text><![CDATA[
      * Guard moves G7 -> H6 *
      * Guard moves H6 -> I6 *
      * UNDO: * Guard moves H6 -> I6 *
      * UNDO: * Scouts moves A1 -> A2 *
    ]]></text>
    <gives>
      move "Guard" H6 estimated
      unmatched "* UNDO: * Scouts moves A1 -> A2 *"
    </gives>
  </example>
  <example>
    <text><![CDATA[
      - Loaded the game
      <Red> - Here comes my move.
      <Red> - turn 3 11:30
      &lt;Red&gt; - phase French melee
      <Red> - hexlint: melee Guard H7
      *** 2d6 = 7 *** <Red>
      * 1st Foot moves H7 -> H8 *
      * 1st Foot is shaken
      <Red> - turn 4
      <Red> - phase French movment
    ]]></text>
    <gives><![CDATA[
      turn 3 11:30
      phase French melee
      melee Guard H7
      retreat "1st Foot" H8 estimated
      unmatched "* 1st Foot is shaken"
      unknown time
      turn ~4
      unmatched "<Red> - phase French movment"
    ]]></gives>
  </example>
</dialect>
