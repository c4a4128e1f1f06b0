<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="delaguerre" board="delaguerre" ruleset="delaguerre" base-rulesets="delaguerre"
      about="skirmish">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">
    umpire order return split merge form join fetch shots volley cannon charge melee intercept draw loss retire
    pursue rout rally capture take disobey
  </choice>
  <thing name="objective" plural="objectives"/>
  <choice name="exposure">line open square crew cover flank horse</choice>
  <choice name="kind" word-kind="book">
    <option name="platoon" symbol="cross"/>
    <option name="squad" symbol="dots"/>
    <option name="gun" symbol="disc"/>
    <option name="cavalry" symbol="slash"/>
  </choice>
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
  <choice name="status">
    <option name="fighting"/>
    <option name="routed" badge="broken"/>
    <option name="waiting" badge="shaken"/>
    <option name="out" badge="broken"/>
    <option name="merged" badge="broken"/>
  </choice>
  <choice name="deed">
    unordered_return gun_lost disobedience french_disobedience platoon_ridden_down squad_ridden_down crew_sabred
    platoon_routed squad_routed crew_routed repulse_by_square repulse_by_gun near_objective middle_objective
    far_objective rally_point
  </choice>

  <attribute of="game" name="time" type="time" default="00:00">The time of the latest event.</attribute>
  <attribute of="game" name="is_over" type="flag">The record has ended.</attribute>
  <attribute of="game" name="claimed" type="integer" on="claim">The score that the record claims.</attribute>

  <attribute of="objective" name="near" type="side" default="none" definite="yes">
    The side that it is nearest to, or none.
  </attribute>
  <attribute of="objective" name="far" type="side" default="none" definite="yes">
    The side that it is farthest from, or none.
  </attribute>
  <attribute of="objective" name="rally" type="side" default="none" definite="yes">
    The side whose rally point it is, or none.
  </attribute>
  <attribute of="objective" name="holder" type="side" default="none" definite="yes">
    The side that holds it, or none.
  </attribute>

  <attribute of="side" name="nation" type="text" default="none" definite="yes">As declared, or none.</attribute>
  <attribute of="side" name="chiefs" type="number" default="0" key="no" needs="chiefs">
    How many commanders-in-chief the record names.
  </attribute>
  <attribute of="side" name="score" type="integer" key="no" on="claim">The sum of its items.</attribute>

  <attribute of="unit" name="kind" type="kind" default="platoon" definite="yes">
    As declared. The halves of a platoon keep its kind.
  </attribute>
  <attribute of="unit" name="men" type="number" default="0" definite="yes">
    As declared, without the commander.
  </attribute>
  <attribute of="unit" name="morale" type="morale" default="trained">As declared; trained if it is not.</attribute>
  <attribute of="unit" name="nation" type="text" default="none" definite="yes">As declared, or none.</attribute>
  <attribute of="unit" name="umpire" type="text" default="none" definite="yes" needs="umpires">
    Its umpire's name, or none.
  </attribute>
  <attribute of="unit" name="commander_number" type="number">The number that its commander holds.</attribute>
  <!-- And not split off. -->
  <attribute of="unit" name="is_declared" type="flag" key="no" fact="no"/>
  <attribute of="unit" name="has_sheet" type="flag" key="no" exact="yes">
    The record is a whole log, or has rows that only this unit's umpire would note.
  </attribute>
  <attribute of="unit" name="own_sheet" type="text" default="none" key="no" fact="no"/>
  <attribute of="unit" name="notes_hits" type="flag" key="no">Its own sheet notes the fire on it.</attribute>
  <attribute of="unit" name="status" type="status" default="fighting" key="no">
    Routed is on its way to the rally point, and waiting is there.
  </attribute>
  <attribute of="unit" name="formation" type="formation">Of infantry; otherwise none.</attribute>
  <attribute of="unit" name="ground" type="ground" default="clear">Where the last "form" put it.</attribute>
  <attribute of="unit" name="strength" type="number" key="no">
    Its men before any loss, without the commander.
  </attribute>
  <!-- Of the tallies before the present one. -->
  <attribute of="unit" name="settled_losses" type="amount" default="0" key="no" fact="no"/>
  <attribute of="unit" name="commander_down" type="flag" key="no">The commander's number has come out.</attribute>
  <attribute of="unit" name="other_half" type="unit" default="none" key="no">
    Of a split platoon; otherwise none.
  </attribute>
  <attribute of="unit" name="has_fought" type="flag" key="no">
    It has acted since it was declared, split or merged.
  </attribute>
  <attribute of="unit" name="away" type="flag" definite="yes">Cavalry that is not at its rally point.</attribute>
  <attribute of="unit" name="began_away" type="flag" key="no">It was declared so.</attribute>
  <attribute of="unit" name="ever_rallied" type="flag" key="no">
    The record has noted an arrival at the rally point.
  </attribute>
  <attribute of="unit" name="charges" type="number" default="0" key="no">
    How many it has made before this event.
  </attribute>
  <attribute of="unit" name="rounds_fired" type="number" default="0" key="no">
    How many a gun has fired before this event.
  </attribute>
  <attribute of="unit" name="fetches" type="number" default="0" key="no">
    How often it has fetched rounds before this event.
  </attribute>
  <attribute of="unit" name="captured" type="flag" key="no">The enemy has this gun.</attribute>
  <attribute of="unit" name="was_captured" type="flag" key="no" fact="no"/>
  <attribute of="unit" name="last_attacker" type="unit" default="none" key="no" fact="no"/>
  <attribute of="unit" name="last_blow_time" type="time" default="00:00" key="no" fact="no"/>
  <attribute of="unit" name="ridden_down" type="flag" key="no">A cavalry charge has gone home against it.</attribute>
  <attribute of="unit" name="square_broken" type="flag" key="no">A melee has broken it as a square.</attribute>
  <attribute of="unit" name="is_cut_down" type="flag" key="no" fact="no"/>
  <!-- It has been reported for not routing. -->
  <attribute of="unit" name="is_overdue" type="flag" key="no" fact="no"/>
  <attribute of="unit" name="is_barred" type="flag" key="no">It has acted although it is out of the game.</attribute>
  <!-- When a gun last fired at it. -->
  <attribute of="unit" name="shelled_at" type="time" default="none" key="no" fact="no"/>
  <attribute of="unit" name="last_shelled_paces" type="number" default="none" key="no" fact="no"/>
  <attribute of="unit" name="melee_enemy" type="unit" default="none" key="no">
    Whom it met in its last melee, or none.
  </attribute>
  <attribute of="unit" name="melee_time" type="time" default="00:00" key="no" fact="no"/>
  <attribute of="unit" name="beaten" type="flag" key="no">It lost that melee.</attribute>
  <attribute of="unit" name="must_retire" type="flag" key="no">
    It lost that melee, or attacked and tied, and has not retired or acted since.
  </attribute>
  <attribute of="unit" name="routed_at" type="time" default="00:00" key="no" fact="no"/>
  <attribute of="unit" name="rallied_at" type="time" default="none" key="no" fact="no"/>
  <!-- Since when it has had to rout. -->
  <attribute of="unit" name="broke_at" type="time" default="none" key="no" fact="no"/>
  <attribute of="unit" name="task" type="task" default="none" key="no" definite="yes" needs="order">
    Its present order, or none.
  </attribute>
  <attribute of="unit" name="target" type="unit" default="none" key="no" definite="yes">
    The unit that this order names, or none.
  </attribute>
  <attribute of="unit" name="contact" type="contact" default="none" key="no" definite="yes">
    What the order says to do on meeting the enemy, or none.
  </attribute>
  <attribute of="unit" name="manner" type="manner" default="none" key="no" definite="yes">
    How the order says to retreat, or none.
  </attribute>
  <attribute of="unit" name="ever_ordered" type="flag" key="no">The record has had an order for it.</attribute>
  <attribute of="unit" name="has_new_order" type="flag" key="no" needs="order">
    It has had one since it last routed.
  </attribute>
  <attribute of="unit" name="disobeyed" type="flag" key="no">
    Its umpire has noted disobedience under this order.
  </attribute>
  <attribute of="unit" name="met_target" type="flag" key="no">
    It has been in a melee or has charged under this order.
  </attribute>
  <attribute of="unit" name="melees_begun" type="number" default="0" key="no">
    Its own melees and charges under this order.
  </attribute>
  <attribute of="unit" name="times_fired" type="number" default="0" key="no">
    Its rows of fire under this order.
  </attribute>
  <attribute of="unit" name="tally_time" type="time" default="00:00" key="no" fact="no"/>
  <attribute of="unit" name="tally_sheet" type="text" default="none" key="no" fact="no"/>
  <!-- What the tally before was short of, or over if negative. -->
  <attribute of="unit" name="arrears" type="integer" default="0" key="no" fact="no"/>
  <!-- In the present tally, by "loss". -->
  <attribute of="unit" name="noted_losses" type="amount" default="0" key="no" fact="no"/>
  <attribute of="unit" name="tally_is_loose" type="flag" key="no">
    A dispute or an irregular attack leaves the sum open.
  </attribute>
  <attribute of="unit" name="hit_is_unconfirmed" type="flag" key="no">
    Its own sheet notes hits, but one of these is only on another.
  </attribute>
  <attribute of="unit" name="hit_is_unsure" type="flag" key="no">
    The watches leave open whether one of these came before or after a change.
  </attribute>
  <attribute of="unit" name="was_one_sided" type="flag" key="no">
    The tally before had hits and no loss, or losses and no hit.
  </attribute>
  <attribute of="unit" name="has_loss_rows" type="flag" key="no">The tally has a "loss", and not only draws.</attribute>
  <attribute of="unit" name="felled" type="number" default="0" key="no" needs="draw">
    The numbers drawn in this tally that hit a standing man.
  </attribute>

  <verb name="kept" role="setup" takes="units" keys="hits: flag"/>
  <verb name="side" role="setup" attributes="side" takes="side: new side" keys="nation: text, player: text"/>
  <verb name="chief" role="setup" takes="side, name: word">
    <add attribute="chiefs" amount="1"/>
  </verb>
  <verb name="objective" role="setup" attributes="objective" takes="objective: new objective"
        keys="near: side, far: side, rally: side, holder: side, name: text"/>
  <verb name="unit" role="setup" attributes="unit" takes="id: new unit, side, kind"
        keys="men: required number, morale, formation, ground, umpire: text, name: text, nation: text,
              numbers: list of number, commander_number: number, away: flag"/>

  <verb name="umpire" takes="time, unit, umpire: word" about="Before a unit gets an umpire.">
    <set attribute="umpire" field="umpire"/>
  </verb>
  <verb name="order" judged="after" optional="yes" takes="time, unit, task"
        keys="target: unit, place: text, paces: number, contact, manner, spoken: flag, heard: yes-no"
        about="When a unit has been given an order.">
    <set attribute="task" field="task"/>
    <set attribute="target" field="target"/>
    <set attribute="contact" field="contact"/>
    <set attribute="manner" field="manner"/>
    <set attribute="ever_ordered" to="yes"/>
    <set attribute="has_new_order" to="yes"/>
  </verb>
  <verb name="return" takes="time, unit" about="Before a unit comes back, also if it just acts again after a rout."/>
  <verb name="split" takes="time, unit, half: new unit"
        keys="men: number, umpire: text, name: text, numbers: list of number, commander_number: number"
        about="Before a unit is split."/>
  <verb name="merge" mutual="yes" takes="time, unit, target: unit" about="Before two units become one."/>
  <verb name="form" takes="time, unit, formation: optional formation" keys="ground"
        about="Before a unit changes its formation or ground.">
    <set attribute="formation" field="formation"/>
    <set attribute="ground" field="ground"/>
  </verb>
  <verb name="join" takes="time, unit" about="When the commander-in-chief joins a unit."/>
  <verb name="fetch" takes="time, unit" about="Before a gun gets more rounds.">
    <add attribute="fetches" amount="1"/>
  </verb>
  <verb name="shots" takes="time, unit, target: unit, number"
        keys="aspect: defaulted aspect, ground, range: defaulted range" about="Before single shots take effect.">
    <add attribute="times_fired" amount="1"/>
  </verb>
  <verb name="volley" takes="time, unit, target: unit, number: optional number"
        keys="muskets: number, together: yes-no, counted: yes-no, aspect: defaulted aspect, ground,
              range: defaulted range" about="Before volleys do.">
    <add attribute="times_fired" amount="1"/>
  </verb>
  <verb name="cannon" takes="time, unit, target: unit, number: optional number"
        keys="paces: number, load, counted: yes-no, aspect: defaulted aspect, ground" about="Before a gun's rounds do.">
    <add attribute="times_fired" amount="1"/>
    <set attribute="shelled_at" of="target" field="time"/>
    <set attribute="last_shelled_paces" of="target" to="none"/>
    <set attribute="last_shelled_paces" of="target" field="paces"/>
  </verb>
  <verb name="charge" mutual="yes" takes="time, unit, target: unit" keys="metres: number, outcome"
        about="Before a cavalry charge does.">
    <add attribute="charges" amount="1"/>
    <add attribute="melees_begun" amount="1"/>
    <set attribute="away" to="yes"/>
    <set attribute="met_target" to="yes"/>
    <set attribute="shelled_at" to="none"/>
  </verb>
  <verb name="melee" mutual="yes" takes="time, unit: units, target: unit"
        keys="drawn: number, target_drawn: number, total: number, target_total: number, result,
              aspect: defaulted aspect, ground, own_ground: ground" about="Before a melee does."/>
  <verb name="intercept" takes="time, unit, target: unit" about="Before an interception does."/>
  <verb name="draw" optional="yes" takes="time, unit, drawn: list of number"
        about="Before numbers are drawn for losses."/>
  <verb name="loss" takes="time, unit, number: optional number" keys="drawn: list of number, commander: flag"
        about="Before losses are noted."/>
  <verb name="retire" optional="yes" takes="time, unit" keys="paces: number"
        about="Before a unit retires from a melee.">
    <set attribute="must_retire" to="no"/>
  </verb>
  <verb name="pursue" takes="time, unit, target: unit" about="When a unit pursues another."/>
  <verb name="rout" takes="time, unit" keys="commander: flag"
        about="When a unit has routed, and no row with the cause can follow any more."/>
  <verb name="rally" takes="time, unit" about="Before a unit reaches its rally point."/>
  <verb name="capture" takes="time, unit, target: unit" about="Before a gun changes hands."/>
  <verb name="take" takes="time, unit, objective" about="Before an objective does."/>
  <verb name="disobey" takes="time, unit" about="When an umpire notes disobedience.">
    <set attribute="disobeyed" to="yes"/>
  </verb>

  <verb name="score" role="setup" takes="side, points: integer"/>

  <sentence verb="umpire">{unit} gets {umpire} as its umpire</sentence>
  <sentence verb="order">{unit} is ordered to {task}[ (target: {target})]</sentence>
  <sentence verb="return">{unit} returns to the fight</sentence>
  <sentence verb="split">{unit} is split</sentence>
  <sentence verb="merge">{unit} and {target} become one unit</sentence>
  <sentence verb="form">{unit} changes its formation or ground[: {rest}]</sentence>
  <sentence verb="join">{unit} is joined by the commander-in-chief</sentence>
  <sentence verb="fetch">{unit} fetches more rounds</sentence>
  <sentence verb="shots">{unit} fires {number|single shot|single shots} at {target}</sentence>
  <sentence verb="volley">{unit} fires {number|volley|volleys} at {target}</sentence>
  <sentence verb="volley">{unit} fires a volley at {target}</sentence>
  <sentence verb="cannon">{unit} fires [{number|round|rounds} ]at {target}[ ({load})]</sentence>
  <sentence verb="charge">{unit} charges {target}[ ({outcome})]</sentence>
  <sentence verb="melee">{unit|fights|fight} a melee against {target}[ ({result})]</sentence>
  <sentence verb="intercept">{unit} intercepts {target}</sentence>
  <sentence verb="draw">{unit} draws {drawn} for its losses</sentence>
  <sentence verb="loss">{unit} loses {number|man|men}</sentence>
  <sentence verb="loss">{unit} has losses</sentence>
  <sentence verb="retire">{unit} retires[ by {paces|pace|paces}]</sentence>
  <sentence verb="pursue">{unit} pursues {target}</sentence>
  <sentence verb="rout">{unit} routs</sentence>
  <sentence verb="rally">{unit} reaches its rally point</sentence>
  <sentence verb="capture">{unit} captures {target}</sentence>
  <sentence verb="take">{unit} takes {objective}</sentence>
  <sentence verb="disobey">{unit} disobeys</sentence>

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

  <fact name="target" type="unit" omitted="none" about="The line's target, or none."/>
  <fact name="half" type="unit" omitted="none" on="split" about="The new half."/>
  <fact name="objective" type="objective" omitted="none" on="take" about="What is taken."/>
  <fact name="aspect" type="aspect" omitted="none" about="Where the target is hit; front if the line does not say."/>
  <fact name="ground" type="ground" omitted="none" about="The target's, if the line gives it."/>
  <fact name="own_ground" type="ground" omitted="none" about="The attacker's, if the line gives it."/>
  <fact name="range" type="range" omitted="none" about="Of musketry; effective if the line does not say."/>
  <fact name="muskets" type="number" omitted="none" about="How many fired in a volley, or none."/>
  <fact name="together" type="truth" about="They fired at the same instant."/>
  <fact name="counted" type="truth" about="The umpire counted the volley or the round."/>
  <fact name="paces" type="number" about="The distance of a gun's target, a retirement or an order."/>
  <fact name="load" type="load" omitted="none" about="What the line says that the gun fired, or none."/>
  <fact name="metres" type="number" about="How far off the cavalry was when the gun's shot fell."/>
  <fact name="outcome" type="outcome" omitted="none" about="Of a charge as the line gives it, or none."/>
  <fact name="drawn" type="number" about="The attacker's number in a melee."/>
  <fact name="target_drawn" type="number" about="The defender's."/>
  <fact name="total" type="number" omitted="none" about="The attacker's sum as the line gives it, or none."/>
  <fact name="target_total" type="number" omitted="none" about="The defender's, or none."/>
  <fact name="result" type="result" omitted="none" about="For the attacker, as the line gives it; or none."/>
  <fact name="spoken" type="truth" omitted="none" on="order" about="The order was given by word of mouth."/>
  <fact name="heard" type="truth" on="order" about="The umpire heard it."/>
</game>
