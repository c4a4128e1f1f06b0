<?xml version="1.0" encoding="UTF-8"?>
<!-- Blue & Gray: Chickamauga (SPI, 1975). The map and the forces come with each record. -->
<game version="1" name="blue-and-gray" board="hex" extends="hex-and-counter" ruleset="blue-and-gray">
  <sides>Union Confederate</sides>
  <choice name="terrain">
    <option name="clear"/>
    <option name="forest" also="wood woods"/>
    <option name="rough"/>
    <option name="forest-rough" look="shrubs" letter="*"/>
    <option name="blocked"/>
  </choice>
  <choice name="hexside">road trail creek bridge ford</choice>
  <choice name="arm">infantry cavalry artillery wagon</choice>

  <verb name="attack" takes="attackers: units, defenders: units">
    <field name="odds" key="yes" omitted="none" about="The column that the attacker chose; none if he took the true one."/>
    <field name="die" key="yes" type="number 1 to 6"/>
    <field name="result" key="yes"/>
    <attack reach="3"/>
  </verb>
  <verb name="retreat" takes="units, hex" follows="attack" about="After units have retreated by one hex.">
    <move forced="yes"/>
  </verb>
  <verb name="outcome" takes="winner: one of Union Confederate draw"
        about="After the last phase has ended with the name of the winner, or a draw.">
    <end-phase/>
  </verb>

  <sentence verb="retreat">{units|retreats|retreat} to {hex}</sentence>
  <sentence verb="outcome" when="winner: draw">The game ends in a draw</sentence>
  <sentence verb="outcome">The game ends. Winner: {winner}</sentence>

  <starter>
    # Replace the made-up lines below with your own, and run "hexlint check" on this file. doc/board-games.md tells more.
    map 12 10 names=0101 stagger=odd
    terrain rough 0505
    terrain forest 0703 0704
    hexside creek 0805 0806
    hexside bridge 0805 0806
    hexside road 0805 0806
    area exit 0101
    area union-entry 0110
    area confederate-entry 1210
    area east-road 1201
    area objective 0505 value=5
    area confederate-held 0505
    side Union
    side Confederate
    unit u1 Union infantry at=0509 strength=5 movement=6
    unit u2 Union wagon expected due=7 strength=1 movement=6
    unit c1 Confederate infantry at=0505 strength=2 movement=6
    turn 1
    phase Union movement
    move u1 0506
    phase Union combat
    attack u1 c1 die=2 result=Dr
    retreat c1 0504
    advance u1 0505
    unfinished
  </starter>
</game>
