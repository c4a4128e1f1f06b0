<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="campaign1812" board="campaign1812" ruleset="campaign1812" base-rulesets="campaign1812"
      about="map campaign">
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
  <choice name="kind" word-kind="book">
    <option name="infantry" symbol="cross"/>
    <option name="cavalry" symbol="slash"/>
    <option name="train" symbol="cart"/>
    <option name="general" symbol="flag"/>
    <option name="garrison" symbol="dots"/>
    <option name="convoy" symbol="cart" marker="yes"/>
    <option name="wounded" marker="yes"/>
  </choice>
  <choice name="army">french russian</choice>
  <choice name="rank" word-kind="book">division corps marshal</choice>
  <choice name="half">morning afternoon night</choice>
  <choice name="learning">nothing divisions troops corps</choice>
  <choice name="harm">unhurt slight absent dead</choice>
  <choice name="result">won lost</choice>
  <choice name="fate">active spent admitted captured killed removed</choice>

  <attribute of="game" name="day" type="number" default="0">
    The day of the campaign, from 1; 0 in the set-up.
  </attribute>
  <!-- In days, as the calendar counts them. -->
  <attribute of="game" name="first_date" type="integer" default="0" fact="no"/>
  <attribute of="game" name="town" type="town" default="none">
    The town that the line or trigger is about, or none.
  </attribute>

  <attribute of="side" name="army" type="army">As its line states it.</attribute>
  <attribute of="side" name="emergency" type="flag" key="no">The umpire has declared one for it.</attribute>
  <attribute of="side" name="last_convoy_day" type="number" default="none" key="no">
    Of its latest weekly convoy, or none.
  </attribute>

  <attribute of="town" name="fortified" type="flag">It has a citadel.</attribute>
  <attribute of="town" name="level" type="number" default="0" key="no" needs="reduce build destroy capture">
    Of its base; 0 if it has none.
  </attribute>
  <!-- Whose operating base it is while that side holds it. -->
  <attribute of="town" name="operating_side" type="side" default="none" key="no" fact="no"/>
  <attribute of="town" name="spoils" type="number" default="0" key="no">
    The levels that a siege or a failed capture has left without an owner.
  </attribute>
  <attribute of="town" name="working" type="flag" default="unknown" key="no" needs="reduce build destroy capture">
    Its base has a line to an operating base, or is one.
  </attribute>
  <attribute of="town" name="is_doomed" type="flag" key="no">Its base is being destroyed today.</attribute>
  <attribute of="town" name="search_day" type="number" default="none" key="no">
    When it was first searched, or none.
  </attribute>
  <!-- The day; 0 without a siege. -->
  <attribute of="town" name="siege_start" type="number" default="0" key="no" fact="no"/>
  <attribute of="town" name="hospital" type="number" default="0" key="no" needs="evacuate admit muster">
    The men in its hospital.
  </attribute>
  <attribute of="town" name="hospital_side" type="side" default="none" key="no">Whose those are, or none.</attribute>
  <attribute of="town" name="hospital_at_dawn" type="number" default="0" key="no">
    The men in it when the day began.
  </attribute>
  <attribute of="town" name="muster_day" type="number" default="none" key="no">
    When its hospital last formed a unit, or none.
  </attribute>
  <attribute of="town" name="has_mustered_early" type="flag" key="no" fact="no"/>
  <attribute of="town" name="unmustered" type="number" default="0" key="no" needs="evacuate admit muster">
    The men in it on the month's day of muster, until it forms a unit.
  </attribute>
  <attribute of="town" name="said_working" type="flag" key="no">What the latest "status" said of that.</attribute>
  <attribute of="town" name="level_slip" type="integer" default="0" key="no">
    By how much the latest "status" overstated the level.
  </attribute>
  <attribute of="town" name="hospital_slip" type="integer" default="0" key="no">The same, of the hospital.</attribute>

  <attribute of="link" name="from" type="town" default="none">One end.</attribute>
  <!-- "to" is a word of the rule language. -->
  <attribute of="link" name="far_end" type="town" default="none" fact="no"/>
  <attribute of="link" name="km" type="number" default="0">Its length.</attribute>
  <attribute of="link" name="river" type="flag">It is a river, and no road.</attribute>

  <attribute of="corps" name="step" type="integer" default="0" key="no">
    Its consumption, in steps above the standard.
  </attribute>
  <attribute of="corps" name="has_consumption" type="flag" key="no">A "consume" has set that.</attribute>
  <attribute of="corps" name="amount" type="decimal" key="no">What that line says it comes to, or none.</attribute>

  <attribute of="sector" name="forage_day" type="number" default="none" key="no">
    When it was first foraged, or none.
  </attribute>

  <attribute of="battle" name="day" type="number" default="0" key="no">When it began.</attribute>

  <attribute of="unit" name="kind" type="kind" default="infantry">Infantry and cavalry are divisions.</attribute>
  <attribute of="unit" name="fate" type="fate" default="active" key="no">Active, or how it left the game.</attribute>
  <attribute of="unit" name="fate_day" type="number" default="0" key="no">When it did.</attribute>
  <attribute of="unit" name="corps" type="corps" default="none">Its corps, or none.</attribute>
  <attribute of="unit" name="guard" type="flag">It is of the Guard.</attribute>
  <attribute of="unit" name="cossack" type="flag">It is of Cossacks.</attribute>
  <attribute of="unit" name="rank" type="rank">Of a general.</attribute>
  <attribute of="unit" name="scouting" type="number">Its reconnaissance value, as its line states it.</attribute>
  <attribute of="unit" name="arrival_day" type="number" default="0" key="no">
    The day of its latest move, or on which it came into play.
  </attribute>
  <attribute of="unit" name="set_out_day" type="number" default="0" key="no">
    The day from whose evening the moves of that day count.
  </attribute>
  <!-- Since the evening of set_out_day. -->
  <attribute of="unit" name="km_today" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="earlier_km" type="number" default="0" key="no">
    The length of the moves of its day of moving before that.
  </attribute>
  <attribute of="unit" name="earlier_days" type="number" default="0" key="no">
    The days that it had for those.
  </attribute>
  <attribute of="unit" name="was_too_fast" type="flag" key="no">
    An earlier move of today was too fast already.
  </attribute>
  <!-- Or has been given its first place. -->
  <attribute of="unit" name="has_moved" type="flag" key="no" fact="no"/>
  <attribute of="unit" name="has_left" type="flag" key="no">
    It has made a move, other than the one that is being judged.
  </attribute>
  <attribute of="unit" name="deed" type="verb" default="move" key="no">
    The latest event that took up its time.
  </attribute>
  <attribute of="unit" name="deed_day" type="number" default="none" key="no">When that was, or none.</attribute>
  <attribute of="unit" name="deed_count" type="number" default="0" key="no">
    How many such events it had that day.
  </attribute>
  <attribute of="unit" name="was_attacked" type="flag" key="no">The latest named it in "against".</attribute>
  <attribute of="unit" name="men" type="number">Its initial strength.</attribute>
  <!-- This and the other shares are in ten-millionths. -->
  <attribute of="unit" name="attrition_share" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="losses_share" type="number" default="0" key="no" fact="no"/>
  <!-- Since the last stated total. -->
  <attribute of="unit" name="has_daily_losses" type="flag" key="no" fact="no"/>
  <!-- Before the latest "strength", by its daily losses. -->
  <attribute of="unit" name="summed_share" type="number" default="none" key="no" fact="no"/>
  <attribute of="unit" name="rations" type="number">
    The days of food last stated, less one for each evening out of supply since.
  </attribute>
  <attribute of="unit" name="evening_supply" type="flag" default="yes" key="no" fact="no"/>
  <attribute of="unit" name="said_supplied" type="flag" key="no">What the latest "supply" said of that.</attribute>
  <attribute of="unit" name="supply_day" type="number" default="none" key="no">When it did, or none.</attribute>
  <attribute of="unit" name="forage_day" type="number" default="none" key="no" needs="forage">
    When it last foraged, or none.
  </attribute>
  <attribute of="unit" name="contact" type="unit" default="none" key="no">
    The first enemy of its latest reconnaissance, or none.
  </attribute>
  <attribute of="unit" name="contact_day" type="number" default="none" key="no">When that was, or none.</attribute>
  <attribute of="unit" name="contact_half" type="half" default="morning" key="no">In which part of the day.</attribute>
  <attribute of="unit" name="is_blocked" type="flag" key="no">
    It led that one to a draw, and neither has done anything since.
  </attribute>
  <attribute of="unit" name="risk_day" type="number" default="none" key="no" needs="wound">
    Of a general's reconnaissance that has had no wound test, or none.
  </attribute>
  <attribute of="unit" name="back_day" type="number" default="0" key="no">
    The day on which a wounded general is back; else 0.
  </attribute>
  <attribute of="unit" name="destination" type="town" default="none" key="no">
    Where wounded were sent, or none.
  </attribute>
  <attribute of="unit" name="was_sent_to_base" type="flag" key="no">Their side had a base there at the time.</attribute>
  <attribute of="unit" name="ordered_siege" type="town" default="none" key="no">
    The town that it was last ordered to besiege, or none.
  </attribute>
  <attribute of="unit" name="order_day" type="number" default="0" key="no">When that was.</attribute>
  <attribute of="unit" name="throw_day" type="number" default="none" key="no">
    Of its latest throw in a siege, or none.
  </attribute>
  <attribute of="unit" name="besieged" type="town" default="none" key="no">
    The town that it has been besieging, or none.
  </attribute>

  <verb name="side" role="setup" attributes="side" takes="side: new side" keys="army, player: text"/>
  <verb name="town" role="setup" attributes="town" takes="id: new town" keys="at: point, fortified: flag, name: text"/>
  <verb name="road" role="setup" takes="from: town, to: town, km: number"/>
  <verb name="river" role="setup" takes="from: town, to: town, km: number"/>
  <verb name="sector" role="setup" attributes="sector" takes="id: new sector, towns: optional towns" keys="name: text"/>
  <verb name="base" role="setup" takes="town, side" keys="level: number, hospital: number, operating: flag"/>
  <verb name="corps" role="setup" attributes="corps" takes="id: new corps, side" keys="name: text"/>
  <verb name="unit" role="setup" attributes="unit" takes="id: new unit, side, kind"
        keys="at: town, toward: town, km: number, men: number, attrition: decimal, losses: decimal, corps,
              rations: number, scouting: number, rank, guard: flag, cossack: flag, name: text"/>

  <verb name="day" role="clock" takes="date"/>

  <verb name="cut" role="setup" takes="from: town, to: town" keys="way: one of road river, side"/>
  <verb name="restore" role="setup" takes="from: town, to: town" keys="way: one of road river, side"/>
  <verb name="emergency" role="setup" takes="side" keys="over: flag">
    <set attribute="emergency" to="yes"/>
    <set attribute="emergency" to="no" if="over"/>
  </verb>
  <verb name="order" role="setup" takes="unit: units" keys="besiege: required town">
    <set attribute="ordered_siege" field="besiege"/>
    <set attribute="order_day" from="day"/>
  </verb>
  <verb name="wear" role="setup" takes="unit: units" keys="attrition: decimal, losses: decimal"/>
  <verb name="seize" role="setup" takes="unit: units" keys="by: unit"/>
  <verb name="remove" role="setup" takes="unit: units"/>

  <verb name="move" takes="unit: units, towns" keys="short: number, toward: town, km: number"
        about="After each unit has moved, also where &quot;build&quot; or &quot;admit&quot; implies the move."/>
  <verb name="convoy" takes="id: new unit, side, town" keys="name: text" about="When a weekly convoy is formed."/>
  <verb name="reduce" takes="id: new unit, side, town" keys="name: text"
        about="Before a base gives up a level for a convoy."/>
  <verb name="build" takes="unit, town" about="Before a convoy is spent on a base."/>
  <verb name="destroy" takes="unit, town" about="When a unit begins to destroy a base.">
    <set attribute="is_doomed" to="yes"/>
  </verb>
  <verb name="capture" takes="unit, town" keys="levels: number, die: number, failed: flag"
        about="Before a base is captured."/>
  <verb name="search" takes="unit, town" keys="levels: number, reconquest: flag" about="Before a town is searched.">
    <set attribute="search_day" from="day" first="yes"/>
  </verb>
  <verb name="forage" takes="unit, sector" about="Before a sector is foraged.">
    <set attribute="forage_day" of="unit" from="day"/>
    <set attribute="forage_day" of="sector" from="day" first="yes"/>
  </verb>
  <verb name="consume" takes="corps" keys="diet: required integer, amount: decimal"
        about="Before the consumption of a corps is set.">
    <set attribute="step" field="diet"/>
    <set attribute="amount" to="none"/>
    <set attribute="amount" field="amount"/>
    <set attribute="has_consumption" to="yes"/>
  </verb>
  <verb name="supply" judged="after" takes="unit" keys="supplied: yes-no, rations: number, diet: integer, km: number"
        about="When the umpire has stated a unit's supply.">
    <set attribute="rations" field="rations"/>
    <set attribute="said_supplied" field="supplied"/>
    <set attribute="supply_day" from="day" if="supplied"/>
  </verb>
  <verb name="status" judged="after" takes="town" keys="level: number, working: yes-no, hospital: number"
        about="When the umpire states a base's level, line or hospital.">
    <set attribute="said_working" field="working"/>
  </verb>
  <verb name="strength" takes="unit" keys="men: number, attrition: decimal, losses: decimal, present: number"
        about="When the umpire has stated a unit's strength.">
    <set attribute="has_daily_losses" to="no" if="losses"/>
  </verb>
  <verb name="recon" takes="unit: units, half"
        keys="against: required units, general: unit, enemy_general: unit, factor: number, enemy_factor: number,
              die: number, enemy_die: number, total: number, enemy_total: number, winner: side, learnt: learning,
              km: number" about="Before a reconnaissance takes effect.">
    <set attribute="contact" of="unit" field="against"/>
    <set attribute="contact_day" of="unit" from="day"/>
    <set attribute="contact_half" of="unit" field="half"/>
    <set attribute="risk_day" of="general" from="day"/>
    <set attribute="back_day" of="general" to="0"/>
    <set attribute="contact" of="against" field="unit"/>
    <set attribute="contact_day" of="against" from="day"/>
    <set attribute="contact_half" of="against" field="half"/>
    <set attribute="risk_day" of="enemy_general" from="day"/>
    <set attribute="back_day" of="enemy_general" to="0"/>
  </verb>
  <verb name="wound" takes="unit" keys="die: number, second_die: number, harm, days: number"
        about="Before a general's wound test does.">
    <set attribute="risk_day" to="none"/>
  </verb>
  <verb name="sight" takes="unit, target: unit" keys="km: number, presence: flag"
        about="When a unit is told of an enemy."/>
  <verb name="battle" attributes="battle" takes="id: new battle, unit: units"
        keys="against: required units, hours: number, attitude: text, enemy_attitude: text, name: text"
        about="When a battle begins."/>
  <verb name="guns" takes="unit, battle" keys="die: number, modifier: integer, arrives: yes-no, km: number"
        about="Before a unit marches to the guns."/>
  <verb name="result" takes="battle, side, result" about="Before a side's result of a battle is noted."/>
  <verb name="losses" takes="unit, battle" keys="men: number, counted: number, recovered: number"
        about="Before a unit's losses in a battle are."/>
  <verb name="wounded" takes="id: new unit, unit" keys="men: required number, to: required town, battle, name: text"
        about="When wounded have been sent off."/>
  <verb name="evacuate" takes="id: new unit, side, town" keys="men: number, to: required town, name: text"
        about="Before wounded leave a hospital."/>
  <verb name="admit" takes="unit, town" about="Before wounded enter one."/>
  <verb name="muster" takes="id: new unit, side, town" keys="men: number, name: text"
        about="Before a hospital forms a unit."/>
  <verb name="siege" takes="unit, town" keys="die: number, falls: yes-no"
        about="On a day of siege, before the town may fall.">
    <set attribute="throw_day" from="day" if="die"/>
  </verb>
  <verb name="garrison" takes="id: new unit, unit, town" keys="men: number, name: text"
        about="When a unit has left a garrison."/>

  <sentence verb="move">{unit|marches|march} [by {towns.last} ]toward {toward}</sentence>
  <sentence verb="move">{unit|marches|march} until {short} km before {towns.last}</sentence>
  <sentence verb="move">{unit|marches|march} to {towns.last}</sentence>
  <sentence verb="convoy">A convoy is formed in {town}</sentence>
  <sentence verb="reduce">The base in {town} gives up a level for a convoy</sentence>
  <sentence verb="build">{unit} is spent on the base in {town}</sentence>
  <sentence verb="destroy">{unit} begins to destroy the base in {town}</sentence>
  <sentence verb="capture">{unit} captures the base in {town}</sentence>
  <sentence verb="search">{unit} searches {town}</sentence>
  <sentence verb="forage">{unit} forages in {sector}</sentence>
  <sentence verb="consume">The consumption of {corps} is set[: {rest}]</sentence>
  <sentence verb="supply">{unit} has its supply stated[: {rest}]</sentence>
  <sentence verb="status">The state of {town} is noted[: {rest}]</sentence>
  <sentence verb="strength">{unit} has its strength stated[: {rest}]</sentence>
  <sentence verb="recon">{unit|reconnoitres|reconnoitre} against {against}</sentence>
  <sentence verb="wound">{unit} takes a wound test[ ({harm})]</sentence>
  <sentence verb="sight">{unit} sights {target}</sentence>
  <sentence verb="battle">{unit|gives|give} battle to {against}</sentence>
  <sentence verb="guns">{unit} tries to march to the guns</sentence>
  <sentence verb="result">The result of the battle for {side}: {result}</sentence>
  <sentence verb="losses">{unit} loses {men|man|men} in the battle</sentence>
  <sentence verb="losses">{unit} has its losses in the battle noted</sentence>
  <sentence verb="wounded">{unit} sends {men} wounded to {to}</sentence>
  <sentence verb="evacuate">Wounded leave {town} for {to}</sentence>
  <sentence verb="admit">{unit} is admitted to the hospital in {town}</sentence>
  <sentence verb="muster">The hospital in {town} forms a unit[ of {men|man|men}]</sentence>
  <sentence verb="siege">{unit} besieges {town}</sentence>
  <sentence verb="garrison">{unit} leaves a garrison in {town}</sentence>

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

  <fact name="against" type="units" omitted="none" about="The other party of a reconnaissance or battle."/>
  <fact name="target" type="unit" omitted="none" about="The unit that is sighted."/>
  <fact name="goal" type="town" field="to" omitted="none" about="Where wounded are sent: the key &quot;to&quot;."/>
  <fact name="source" type="unit" field="unit" omitted="none" on="wounded" about="The unit whose wounded they are."/>
  <fact name="sector" type="sector" omitted="none" about="That is foraged."/>
  <fact name="battle" type="battle" omitted="none" about="That the line is about."/>
  <fact name="corps" type="corps" omitted="none" about="Whose consumption is set."/>
  <fact name="general" type="unit" omitted="none" about="With the first party of a reconnaissance, or none."/>
  <fact name="enemy_general" type="unit" omitted="none" about="With the other, or none."/>
  <fact name="winner" type="side" omitted="none" about="Of a reconnaissance, or none."/>
  <fact name="half" type="half" about="The part of the day of a reconnaissance."/>
  <fact name="factor" type="number" about="The first party's reconnaissance values, added up, without its general."/>
  <fact name="enemy_factor" type="number" about="The other's."/>
  <fact name="die" type="number" about="The throw."/>
  <fact name="enemy_die" type="number" about="The other party's."/>
  <fact name="second_die" type="number" about="The throw for how bad a wound is."/>
  <fact name="total" type="number" about="The first party's sum, as the line has it."/>
  <fact name="enemy_total" type="number" about="The other's."/>
  <fact name="learnt" type="learning" about="What the winner of a reconnaissance is told."/>
  <fact name="km" type="number" about="The distance as the umpire measured it."/>
  <fact name="presence" type="truth" about="A corps only learns that the enemy is there."/>
  <fact name="harm" type="harm" about="To a general."/>
  <fact name="days" type="number" about="Of his absence."/>
  <fact name="levels" type="number" about="That are captured or found."/>
  <fact name="failed" type="truth" about="The capture did."/>
  <fact name="reconquest" type="truth" about="The search is said to be part of one."/>
  <fact name="diet" type="number" about="Of consumption, above the standard."/>
  <fact name="supplied" type="truth" about="The unit is said to be in supply."/>
  <fact name="level" type="number" about="That the base is said to have."/>
  <fact name="hospital" type="number" about="The men that the hospital is said to hold."/>
  <fact name="present" type="number" about="The men that the unit is said to have."/>
  <fact name="men" type="number" about="That are lost, sent or mustered."/>
  <fact name="counted" type="number" about="The losses that count, as the line has them."/>
  <fact name="recovered" type="number" about="Those of them that come back."/>
  <fact name="hours" type="number" about="Of a battle."/>
  <fact name="attitude" type="text" about="Of its first party, in the club's own word."/>
  <fact name="enemy_attitude" type="text" about="Of the other."/>
  <fact name="modifier" type="number" about="The scenario's, for this march to the guns."/>
  <fact name="arrives" type="truth" about="The unit is said to reach the battle."/>
  <fact name="result" type="result" about="Of a battle, for the line's side."/>
  <fact name="falls" type="truth" about="The town is said to fall."/>
</game>
