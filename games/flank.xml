<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="flank" board="flank" ruleset="flank" base-rulesets="flank">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">move set attack response square rout recall fire remove</choice>
  <thing name="town" plural="towns"/>
  <choice name="arm">infantry cavalry artillery</choice>
  <choice name="formation" word-kind="book">line column march square limbered unlimbered</choice>
  <choice name="order">good disordered routed</choice>
  <choice name="leader">absent excellent good average poor</choice>
  <choice name="aspect">front flank rear</choice>
  <choice name="result" word-kind="book">passed failed</choice>
  <phases word-kind="book">movement reaction fire combat</phases>

  <verb name="table" role="setup" takes="width: decimal, depth: decimal"/>
  <verb name="side" role="setup" takes="side: new side" keys="player: text"/>
  <verb name="town" role="setup" takes="id: new town, corners: list of point" keys="name: text"/>
  <verb name="unit" role="setup" takes="id: new unit, side, arm"
        keys="at: point, facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no,
              deployed: yes-no, bases: number, response: number, order, leader, max_losses: number, guard: flag,
              name: text"/>

  <verb name="turn" role="clock" takes="number"/>
  <verb name="phase" role="clock" takes="side, kind: phase"/>

  <verb name="unfinished" role="setup"/>

  <verb name="move" takes="unit, way: optional list of point"
        keys="facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no, deployed: yes-no"/>
  <verb name="set" takes="unit"
        keys="at: point, facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no,
              deployed: yes-no, bases: number, response: number, order, leader, max_losses: number"/>
  <verb name="attack" takes="unit, target: unit" keys="aspect, inside: yes-no, obstacle: flag"/>
  <verb name="response" takes="unit"
        keys="attacker: unit, leader: integer, size: integer, guard: integer, obstacle: integer, cavalry: integer,
              needs: integer, roll: number, result, order"/>
  <verb name="square" takes="unit"
        keys="base: number, penalty: integer, disorder: integer, other: integer, needs: integer, roll: number,
              result"/>
  <verb name="rout" takes="unit" keys="losses: number"/>
  <verb name="recall" takes="unit" keys="roll: number, result"/>
  <verb name="fire" takes="unit, target: unit"
        keys="opportunity: flag, at: point, facing: decimal, aspect, range: decimal, cone: yes-no, enfilade: integer,
              penalty: integer, other: integer"/>
  <verb name="remove" takes="unit"/>

  <trigger name="move">After a unit has moved.</trigger>
  <trigger name="set">Before a "set" takes effect.</trigger>
  <trigger name="attack">When an attack has been measured.</trigger>
  <trigger name="response">Before a response test takes effect.</trigger>
  <trigger name="square">Before a try for an emergency square does.</trigger>
  <trigger name="rout">Before a unit routs.</trigger>
  <trigger name="recall">When a unit tests for recall.</trigger>
  <trigger name="fire">When a shot has been measured.</trigger>
  <trigger name="remove">Before a unit leaves the table.</trigger>
  <trigger name="attack-end">
    For each attack: when a combat phase, the turn or the record ends, its side moves again, or its unit makes
    another. One that has had its test also ends when the other side moves.
  </trigger>
  <trigger name="phase">When a turn or a phase begins.</trigger>
</game>
