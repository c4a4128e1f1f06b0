<?xml version="1.0" encoding="UTF-8"?>
<!-- Napoleon at Waterloo (SPI, second edition, 1971). The map and the forces come with each record. -->
<game version="1" name="napoleon-at-waterloo" board="hex" extends="hex-and-counter" ruleset="napoleon-at-waterloo">
  <sides>French Allied</sides>
  <choice name="terrain">
    <option name="clear"/>
    <option name="town"/>
    <option name="woods" also="wood forest" off-board="yes"/>
    <option name="woods-road" look="shrubs" letter="*"/>
  </choice>
  <choice name="hexside">road</choice>

  <verb name="attack" takes="attackers: units, defenders: units" keys="die: number 1 to 6, result">
    <attack reach="2"/>
  </verb>
  <verb name="retreat" takes="units, hex" follows="attack" about="After units have retreated by one hex.">
    <move forced="yes"/>
  </verb>
  <verb name="outcome" takes="winner: one of French Allied draw"
        about="After the last phase has ended with the name of the winner, or a draw.">
    <end-phase/>
  </verb>

  <sentence verb="retreat">{units|retreats|retreat} to {hex}</sentence>
  <sentence verb="outcome" when="winner: draw">The game ends in a draw</sentence>
  <sentence verb="outcome">The game ends. Winner: {winner}</sentence>

  <starter>
    # Replace the made-up lines below with your own, and run "hexlint check" on this file. doc/board-games.md tells more.
    map 12 10 names=0101
    terrain town 0505
    terrain woods 0703 0704
    terrain woods-road 0705
    hexside road 0605 0705
    hexside road 0705 0805
    area exit 0101 0201 0301
    area allied-entry 1202 1203 1204
    side French
    side Allied
    unit f1 French infantry at=0509 strength=5 movement=4
    unit a1 Allied infantry at=0505 strength=2 movement=4
    unit a2 Allied cavalry expected due=2 strength=3 movement=5
    turn 1
    phase French movement
    move f1 0506
    phase French combat
    attack f1 a1 die=2 result=Dr
    retreat a1 0504
    advance f1 0505
    unfinished
  </starter>
</game>
