<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="campaign1812" board="campaign1812" ruleset="campaign1812" base-rulesets="campaign1812">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">
    move convoy reduce build destroy capture search forage consume supply status strength recon wound sight battle
    guns result losses wounded evacuate admit muster siege garrison
  </choice>
  <thing name="town" plural="towns"/>
  <thing name="link" plural="links"/>
  <thing name="corps" plural="corps_list"/>
  <thing name="sector" plural="sectors"/>
  <thing name="battle" plural="battles"/>
  <choice name="kind" word-kind="book">infantry cavalry train general garrison convoy wounded</choice>
  <choice name="army">french russian</choice>
  <choice name="rank" word-kind="book">division corps marshal</choice>
  <choice name="half">morning afternoon night</choice>
  <choice name="learning">nothing divisions troops corps</choice>
  <choice name="harm">unhurt slight absent dead</choice>
  <choice name="result">won lost</choice>
  <choice name="fate">active spent admitted captured killed removed</choice>

  <verb name="side" role="setup" takes="side: new side" keys="army, player: text"/>
  <verb name="town" role="setup" takes="id: new town" keys="at: point, fortified: flag, name: text"/>
  <verb name="road" role="setup" takes="from: town, to: town, km: number"/>
  <verb name="river" role="setup" takes="from: town, to: town, km: number"/>
  <verb name="sector" role="setup" takes="id: new sector, towns: optional towns" keys="name: text"/>
  <verb name="base" role="setup" takes="town, side" keys="level: number, hospital: number, operating: flag"/>
  <verb name="corps" role="setup" takes="id: new corps, side" keys="name: text"/>
  <verb name="unit" role="setup" takes="id: new unit, side, kind"
        keys="at: town, toward: town, km: number, men: number, attrition: decimal, losses: decimal, corps,
              rations: number, scouting: number, rank, guard: flag, cossack: flag, name: text"/>

  <verb name="day" role="clock" takes="date"/>

  <verb name="cut" role="setup" takes="from: town, to: town" keys="way: one of road river, side"/>
  <verb name="restore" role="setup" takes="from: town, to: town" keys="way: one of road river, side"/>
  <verb name="emergency" role="setup" takes="side" keys="over: flag"/>
  <verb name="order" role="setup" takes="unit: units" keys="besiege: required town"/>
  <verb name="wear" role="setup" takes="unit: units" keys="attrition: decimal, losses: decimal"/>
  <verb name="seize" role="setup" takes="unit: units" keys="by: unit"/>
  <verb name="remove" role="setup" takes="unit: units"/>

  <verb name="move" takes="unit: units, towns" keys="short: number, toward: town, km: number"/>
  <verb name="convoy" takes="id: new unit, side, town" keys="name: text"/>
  <verb name="reduce" takes="id: new unit, side, town" keys="name: text"/>
  <verb name="build" takes="unit, town"/>
  <verb name="destroy" takes="unit, town"/>
  <verb name="capture" takes="unit, town" keys="levels: number, die: number, failed: flag"/>
  <verb name="search" takes="unit, town" keys="levels: number, reconquest: flag"/>
  <verb name="forage" takes="unit, sector"/>
  <verb name="consume" takes="corps" keys="diet: required integer, amount: decimal"/>
  <verb name="supply" takes="unit" keys="supplied: yes-no, rations: number, diet: integer, km: number"/>
  <verb name="status" takes="town" keys="level: number, working: yes-no, hospital: number"/>
  <verb name="strength" takes="unit" keys="men: number, attrition: decimal, losses: decimal, present: number"/>
  <verb name="recon" takes="unit: units, half"
        keys="against: required units, general: unit, enemy_general: unit, factor: number, enemy_factor: number,
              die: number, enemy_die: number, total: number, enemy_total: number, winner: side, learnt: learning,
              km: number"/>
  <verb name="wound" takes="unit" keys="die: number, second_die: number, harm, days: number"/>
  <verb name="sight" takes="unit, target: unit" keys="km: number, presence: flag"/>
  <verb name="battle" takes="id: new battle, unit: units"
        keys="against: required units, hours: number, attitude: text, enemy_attitude: text, name: text"/>
  <verb name="guns" takes="unit, battle" keys="die: number, modifier: integer, arrives: yes-no, km: number"/>
  <verb name="result" takes="battle, side, result"/>
  <verb name="losses" takes="unit, battle" keys="men: number, counted: number, recovered: number"/>
  <verb name="wounded" takes="id: new unit, unit" keys="men: required number, to: required town, battle, name: text"/>
  <verb name="evacuate" takes="id: new unit, side, town" keys="men: number, to: required town, name: text"/>
  <verb name="admit" takes="unit, town"/>
  <verb name="muster" takes="id: new unit, side, town" keys="men: number, name: text"/>
  <verb name="siege" takes="unit, town" keys="die: number, falls: yes-no"/>
  <verb name="garrison" takes="id: new unit, unit, town" keys="men: number, name: text"/>

  <trigger name="move">After each unit has moved, also where "build" or "admit" implies the move.</trigger>
  <trigger name="convoy">When a weekly convoy is formed.</trigger>
  <trigger name="reduce">Before a base gives up a level for a convoy.</trigger>
  <trigger name="build">Before a convoy is spent on a base.</trigger>
  <trigger name="destroy">When a unit begins to destroy a base.</trigger>
  <trigger name="capture">Before a base is captured.</trigger>
  <trigger name="search">Before a town is searched.</trigger>
  <trigger name="forage">Before a sector is foraged.</trigger>
  <trigger name="consume">Before the consumption of a corps is set.</trigger>
  <trigger name="supply">When the umpire has stated a unit's supply.</trigger>
  <trigger name="status">When the umpire states a base's level, line or hospital.</trigger>
  <trigger name="strength">When the umpire has stated a unit's strength.</trigger>
  <trigger name="recon">Before a reconnaissance takes effect.</trigger>
  <trigger name="wound">Before a general's wound test does.</trigger>
  <trigger name="sight">When a unit is told of an enemy.</trigger>
  <trigger name="battle">When a battle begins.</trigger>
  <trigger name="guns">Before a unit marches to the guns.</trigger>
  <trigger name="result">Before a side's result of a battle is noted.</trigger>
  <trigger name="losses">Before a unit's losses in a battle are.</trigger>
  <trigger name="wounded">When wounded have been sent off.</trigger>
  <trigger name="evacuate">Before wounded leave a hospital.</trigger>
  <trigger name="admit">Before wounded enter one.</trigger>
  <trigger name="muster">Before a hospital forms a unit.</trigger>
  <trigger name="siege">On a day of siege, before the town may fall.</trigger>
  <trigger name="garrison">When a unit has left a garrison.</trigger>
  <trigger name="gone">
    When an event names a unit that has left the game. It is then back in play, and the event is not judged.
  </trigger>
  <trigger name="act">
    For each unit that moves, destroys, captures, searches, forages, scouts, fights or besieges, before it does.
  </trigger>
  <trigger name="declare">For each "base" and each "unit".</trigger>
  <trigger name="morning">When a day begins, also one that the journal skips.</trigger>
  <trigger name="evening">When it ends.</trigger>
  <trigger name="allot">In the evening, for each side that has set a consumption that day.</trigger>
  <trigger name="month">On the next day of muster or at the end, for each hospital that formed no unit.</trigger>
</game>
