<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="delaguerre" board="delaguerre" ruleset="delaguerre" base-rulesets="delaguerre">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">
    umpire order return split merge form join fetch shots volley cannon charge melee intercept draw loss retire
    pursue rout rally capture take disobey
  </choice>
  <thing name="objective" plural="objectives"/>
  <choice name="exposure">line open square crew cover flank horse</choice>
  <choice name="kind" word-kind="book">platoon squad gun cavalry</choice>
  <choice name="morale">trained veteran recruit</choice>
  <choice name="formation" word-kind="book">line open square</choice>
  <choice name="ground">clear cover wood</choice>
  <choice name="aspect">front flank rear</choice>
  <choice name="range">effective beyond</choice>
  <choice name="load">canister ball</choice>
  <choice name="result" word-kind="book">won lost tie</choice>
  <choice name="outcome">even routed repulsed sabred</choice>
  <choice name="task">advance retreat attack charge</choice>
  <choice name="contact">attack retreat charge</choice>
  <choice name="manner">fighting hasty</choice>
  <choice name="status">fighting routed waiting out merged</choice>
  <choice name="deed">
    unordered_return gun_lost disobedience french_disobedience platoon_ridden_down squad_ridden_down crew_sabred
    platoon_routed squad_routed crew_routed repulse_by_square repulse_by_gun near_objective middle_objective
    far_objective rally_point
  </choice>

  <verb name="kept" role="setup" takes="units" keys="hits: flag, sheet: text, twin: flag"/>
  <verb name="side" role="setup" takes="side: new side" keys="nation: text, player: text, sheet: text, twin: flag"/>
  <verb name="chief" role="setup" takes="side, name: word" keys="sheet: text, twin: flag"/>
  <verb name="objective" role="setup" takes="objective: new objective"
        keys="near: side, far: side, rally: side, holder: side, name: text, sheet: text, twin: flag"/>
  <verb name="unit" role="setup" takes="id: new unit, side, kind"
        keys="men: required number, morale, formation, ground, umpire: text, name: text, nation: text,
              numbers: list of number, commander_number: number, away: flag, sheet: text, twin: flag"/>

  <verb name="umpire" takes="time, unit, umpire: word" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="order" takes="time, unit, task"
        keys="target: unit, place: text, paces: number, contact, manner, spoken: flag, heard: yes-no, sheet: text,
              twin: flag, unsure: flag"/>
  <verb name="return" takes="time, unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="split" takes="time, unit, half: new unit"
        keys="men: number, umpire: text, name: text, numbers: list of number, commander_number: number, sheet: text,
              twin: flag, unsure: flag"/>
  <verb name="merge" mutual="yes" takes="time, unit, target: unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="form" takes="time, unit, formation: optional formation"
        keys="ground, sheet: text, twin: flag, unsure: flag"/>
  <verb name="join" takes="time, unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="fetch" takes="time, unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="shots" takes="time, unit, target: unit, number"
        keys="aspect: defaulted aspect, ground, range: defaulted range, sheet: text, twin: flag, unsure: flag"/>
  <verb name="volley" takes="time, unit, target: unit, number: optional number"
        keys="muskets: number, together: yes-no, counted: yes-no, aspect: defaulted aspect, ground,
              range: defaulted range, sheet: text, twin: flag, unsure: flag"/>
  <verb name="cannon" takes="time, unit, target: unit, number: optional number"
        keys="paces: number, load, counted: yes-no, aspect: defaulted aspect, ground, sheet: text, twin: flag,
              unsure: flag"/>
  <verb name="charge" mutual="yes" takes="time, unit, target: unit"
        keys="metres: number, outcome, sheet: text, twin: flag, unsure: flag"/>
  <verb name="melee" mutual="yes" takes="time, unit: units, target: unit"
        keys="drawn: number, target_drawn: number, total: number, target_total: number, result,
              aspect: defaulted aspect, ground, own_ground: ground, sheet: text, twin: flag, unsure: flag"/>
  <verb name="intercept" takes="time, unit, target: unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="draw" takes="time, unit, drawn: list of number" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="loss" takes="time, unit, number: optional number"
        keys="drawn: list of number, commander: flag, sheet: text, twin: flag, unsure: flag"/>
  <verb name="retire" takes="time, unit" keys="paces: number, sheet: text, twin: flag, unsure: flag"/>
  <verb name="pursue" takes="time, unit, target: unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="rout" takes="time, unit" keys="commander: flag, sheet: text, twin: flag, unsure: flag"/>
  <verb name="rally" takes="time, unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="capture" takes="time, unit, target: unit" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="take" takes="time, unit, objective" keys="sheet: text, twin: flag, unsure: flag"/>
  <verb name="disobey" takes="time, unit" keys="sheet: text, twin: flag, unsure: flag"/>

  <verb name="score" role="setup" takes="side, points: integer" keys="sheet: text, twin: flag"/>

  <trigger name="umpire">Before a unit gets an umpire.</trigger>
  <trigger name="order">When a unit has been given an order.</trigger>
  <trigger name="return">Before a unit comes back, also if it just acts again after a rout.</trigger>
  <trigger name="split">Before a unit is split.</trigger>
  <trigger name="merge">Before two units become one.</trigger>
  <trigger name="form">Before a unit changes its formation or ground.</trigger>
  <trigger name="join">When the commander-in-chief joins a unit.</trigger>
  <trigger name="fetch">Before a gun gets more rounds.</trigger>
  <trigger name="shots">Before single shots take effect.</trigger>
  <trigger name="volley">Before volleys do.</trigger>
  <trigger name="cannon">Before a gun's rounds do.</trigger>
  <trigger name="charge">Before a cavalry charge does.</trigger>
  <trigger name="melee">Before a melee does.</trigger>
  <trigger name="intercept">Before an interception does.</trigger>
  <trigger name="draw">Before numbers are drawn for losses.</trigger>
  <trigger name="loss">Before losses are noted.</trigger>
  <trigger name="retire">Before a unit retires from a melee.</trigger>
  <trigger name="pursue">When a unit pursues another.</trigger>
  <trigger name="rout">When a unit has routed, and no row with the cause can follow any more.</trigger>
  <trigger name="rally">Before a unit reaches its rally point.</trigger>
  <trigger name="capture">Before a gun changes hands.</trigger>
  <trigger name="take">Before an objective does.</trigger>
  <trigger name="disobey">When an umpire notes disobedience.</trigger>
  <trigger name="act">Before any fire, melee, interception, charge, capture or taking.</trigger>
  <trigger name="tally">
    When a unit's hits are compared with its losses: before its next bout, a split, merge or return, and at the end.
  </trigger>
  <trigger name="stand">
    When a unit that has been attacked is still on the field later: as it acts, is attacked anew, or at the end.
  </trigger>
  <trigger name="order-end">When an order is replaced, its unit routs, or the record ends.</trigger>
  <trigger name="muster">At the end, for each side and each declared unit.</trigger>
  <trigger name="claim">At the end, for each "score".</trigger>
  <trigger name="dispute">When two sheets differ on one event or declaration.</trigger>
</game>
