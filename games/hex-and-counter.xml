<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of the classic board wargame, for other game files to extend. The library of the same name has the rules that such
     games share; doc/board-games.md says how a game fits them to its own. -->
<game version="1" name="hex-and-counter" board="hex" ruleset="hex-and-counter" base-rulesets="board hex-and-counter"
      about="board game">
  <choice name="terrain">clear</choice>
  <choice name="hexside">road</choice>
  <choice name="arm">infantry cavalry artillery</choice>
  <choice name="odds">1:5 1:4 1:3 1:2 1:1 2:1 3:1 4:1 5:1 6:1</choice>
  <choice name="result">
    <option name="Ae" about="The attackers are eliminated."/>
    <option name="Ar" about="The attackers retreat."/>
    <option name="Ex" about="An exchange."/>
    <option name="Dr" about="The defenders retreat."/>
    <option name="De" about="The defenders are eliminated."/>
  </choice>
  <phases>movement combat</phases>

  <attribute of="unit" name="strength" type="number" doubt="the strength of %s">The combat strength on its counter.</attribute>
  <attribute of="unit" name="movement" type="number" doubt="the movement points of %s">
    The movement points on its counter.
  </attribute>
  <attribute of="unit" name="due" type="number" doubt="the turn in which %s is due">
    The first turn in which a reinforcement may enter.
  </attribute>

  <verb name="enter" takes="unit, hex" about="After a reinforcement has entered the map.">
    <place/>
  </verb>
  <verb name="attack" takes="attackers: units, defenders: units" keys="die: number 1 to 6, result">
    <attack/>
  </verb>
  <verb name="advance" takes="units, hex" follows="attack" about="After units have advanced after combat.">
    <move forced="yes"/>
  </verb>
  <verb name="outcome" takes="winner: word" about="After the last phase has ended with the name of the winner, or a draw.">
    <end-phase/>
  </verb>

  <sentence verb="enter">{unit} enters the map in {hex}</sentence>
  <sentence verb="attack">{attackers|attacks|attack} {defenders}[ ({rest})]</sentence>
  <sentence verb="advance">{units|advances|advance} into {hex}</sentence>
  <sentence verb="outcome">The game ends. Winner: {winner}</sentence>
</game>
