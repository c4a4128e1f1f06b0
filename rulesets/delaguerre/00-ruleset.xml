<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="delaguerre" game="delaguerre">
  <title>De la Guerre</title>
  <description>
    The skirmish rules of the Associazione Napoleonica d'Italia for re-enactors, by Maurice Delarouge, Maxime Broche
    and Ilic Yprite. The readings are model-made, and the authors have not confirmed them.
  </description>

  <setting name="bag" value="21">The highest number in an umpire's bag.</setting>
  <setting name="volley_share" value="1/2">The share of the standing muskets that must fire for a volley.</setting>
  <setting name="carry_across_firers" value="yes">Part-losses from different firers add up on one target.</setting>
  <setting name="flank_overrides_cover" value="yes">Musketry on the flank or rear ignores cover.</setting>
  <setting name="cover_overrides_formation" value="yes">A unit in cover is fired at as such, whatever its formation.</setting>
  <setting name="wood_is_cover" value="yes">A wood is cover against fire, and not only in a melee.</setting>
  <setting name="canister_paces" value="50">The longest range of canister.</setting>
  <setting name="gun_flank_losses" value="1">What each round on the flank adds.</setting>
  <setting name="gun_rear_is_flank" value="no">A round on the rear adds that too. The book names only the flank.</setting>
  <setting name="stock_rounds" value="10">The rounds in one stock.</setting>
  <setting name="spare_stocks" value="2">The stocks of each gun at the rally point.</setting>
  <setting name="neutralised_servers" value="3">With this many servers or fewer, a gun is neutralised.</setting>
  <setting name="cavalry_charges" value="6">The charges that a cavalry unit has.</setting>
  <setting name="charge_metres" value="30">The distance at which a cavalry charge goes home.</setting>
  <setting name="pace_metres" value="3/4">A pace, where a shot at cavalry is noted only in paces. The book gives no length.</setting>
  <setting name="draw_again" value="yes">A number that is down, or that nobody holds, is drawn again. If not, it uses up the loss.</setting>
  <setting name="commander_in_melee" value="no">The commander counts among the men of a melee. It changes both sums and no result.</setting>
  <setting name="melee_flank_bonus" value="4">For attacking the flank or rear.</setting>
  <setting name="melee_cover_bonus" value="2">For standing in cover or a wood.</setting>
  <setting name="interceptor_losses" value="0">Of the unit that intercepts a beaten one.</setting>
  <setting name="intercepted_losses" value="3">Of the beaten one.</setting>
  <setting name="retire_paces" value="50">How far the loser of a melee goes back at least.</setting>
  <setting name="retire_minutes" value="2">For how long it is taken to be on its way. The book gives no time.</setting>
  <setting name="rout_minutes" value="2">A rout that is noted later than this after its cause is for review. The book gives no time.</setting>
  <setting name="rally_minutes" value="5">The wait at the rally point.</setting>
  <setting name="cavalry_rout_counts_twice" value="yes">A rout by cavalry gives the victor's points as well as the victim's penalty.</setting>
  <setting name="withdrawal_counts_as_rout" value="yes">A unit that leaves for its fallen commander, or a neutralised crew, scores as routed.</setting>
  <setting name="objectives_count_at_end" value="yes">An objective scores for whoever holds it at the end. If not, once for each side that took it.</setting>

  <table name="least_men(kind)" about="The smallest unit, without its commander.">
    <row kind="platoon">16</row>
    <row kind="squad">8</row>
    <row kind="gun">5</row>
    <row kind="cavalry">6</row>
  </table>
  <table name="most_men(kind)" about="The largest unit, without its commander.">
    <row kind="platoon">20</row>
    <row kind="squad">12</row>
    <row kind="gun">9</row>
    <row kind="cavalry">12</row>
  </table>
  <table name="may_charge(attacker: exposure, defender: exposure)" about="Who may go into a melee with whom.">
    <row attacker="horse">true</row>
    <row attacker="line" defender="line, open, square, crew">true</row>
    <row attacker="open" defender="crew">true</row>
    <row>false</row>
  </table>
  <table name="musketry(fire: verb, exposure)" about="The losses for one shot or one volley.">
    <row fire="shots" exposure="line">1/6</row>
    <row fire="shots" exposure="open">1/10</row>
    <row fire="shots" exposure="square">1/4</row>
    <row fire="shots" exposure="crew">1/8</row>
    <row fire="shots" exposure="cover">1/8</row>
    <row fire="shots" exposure="flank">1/4</row>
    <row fire="volley" exposure="line">2</row>
    <row fire="volley" exposure="open">1/3</row>
    <row fire="volley" exposure="square">4</row>
    <row fire="volley" exposure="crew">1</row>
    <row fire="volley" exposure="cover">1</row>
    <row fire="volley" exposure="flank">3</row>
  </table>
  <table name="artillery(load, exposure)" about="The losses for one round. The book has no row for a crew.">
    <row load="canister" exposure="line">2</row>
    <row load="canister" exposure="open">1</row>
    <row load="canister" exposure="square">3</row>
    <row load="canister" exposure="cover">1/2</row>
    <row load="ball" exposure="line">1</row>
    <row load="ball" exposure="open">1/2</row>
    <row load="ball" exposure="square">2</row>
    <row load="ball" exposure="cover">1/3</row>
  </table>
  <table name="melee_losses(result)" about="The losses of a unit that has won, lost or tied.">
    <row result="won">1</row>
    <row result="lost">2</row>
    <row result="tie">1</row>
  </table>
  <table name="rout_table(size: number, morale)" about="The losses at which a unit routs, by its size with the commander.">
    <row morale="veteran">round(size * 50%)</row>
    <row morale="trained">round(size * 40%)</row>
    <row morale="recruit">round(size * 30%)</row>
  </table>
  <table name="points_for(deed)" about="The score table.">
    <row deed="unordered_return">-50</row>
    <row deed="gun_lost">-30</row>
    <row deed="disobedience">-15</row>
    <row deed="french_disobedience">-5</row>
    <row deed="platoon_ridden_down">-10</row>
    <row deed="squad_ridden_down">-5</row>
    <row deed="crew_sabred">-10</row>
    <row deed="platoon_routed">10</row>
    <row deed="squad_routed">5</row>
    <row deed="crew_routed">5</row>
    <row deed="repulse_by_square">10</row>
    <row deed="repulse_by_gun">10</row>
    <row deed="near_objective">20</row>
    <row deed="middle_objective">40</row>
    <row deed="far_objective">80</row>
    <row deed="rally_point">100</row>
  </table>
</ruleset>
