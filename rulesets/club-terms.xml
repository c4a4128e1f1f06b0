<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="club-terms" game="hex" extends="battleground-terms" library="yes">
  <title>What the other clubs' sets have in common</title>
  <description>
    The terms and the parts of rules that nhwc, the nwc sets and acwgc share. It has no rules of its own.
  </description>

  <!-- No club says what cover is. Houses and woods are taken for it. Where other ground decides, the finding is for
       review. -->

  <define name="cover(hex)">hex.in_cover</define>

  <define name="doubtful_cover(hex)">hex.terrain is one of (building, field, rough, marsh)</define>

  <define name="may_shelter(hex)">hex.doubtful_cover or hex.walled</define>

  <define name="horse(units)">each unit in units where unit.cavalry</define>

  <define name="batteries(units)">each unit in units where unit.battery</define>

  <define name="troops(units)">each unit in units where unit.combat_unit</define>

  <define name="own_troops(hex)">
    each unit in hex.units where unit.side is acting_side and unit.combat_unit and unit.judged
  </define>

  <define name="known_enemies(unit, reach: number)">
    each enemy in unit.enemies_within(reach) where enemy.counts_for(unit)
  </define>

  <define name="gap_from(unit, hex)">
    min distance(hex, enemy) for enemy in all_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <define name="drew_back(unit)">
    unit.moved and unit.gap_from(unit.hex) is over unit.gap_from(at_start(unit.hex))
  </define>

  <define name="went_homeward(unit)">
    distance_home(unit, unit.side) is under distance_home(at_start(unit.hex), unit.side)
  </define>

  <!-- A unit with formed friends at hand is never estimated to be cut off, so that needs no home edge. -->

  <define name="isolated(unit)">
    if unit.said_behind or unit.said_not_behind then unit.said_behind
    else if any friend in unit.friends_within(front_contact) where friend.formed then false
    else unit.behind_lines
  </define>

  <!-- For a rule on each "unit", and for one on the "crowd" in each hex. -->

  <pattern name="unit-not-chosen">
    <use pattern="inherited"/>
    <excuse because="the game program put the unit there">unit.last_move is one of (retreat, advance)</excuse>
  </pattern>

  <pattern name="formation-not-chosen">
    <use pattern="unit-not-chosen"/>
    <excuse because="it is not in good order, and may be unable to change formation">not unit.good_order</excuse>
  </pattern>

  <pattern name="crowd-not-chosen">
    <excuse because="the set-up already had this breach, and the player has moved none of these units">
      breach_was_in_setup and no unit in crowd where unit.ever_moved
    </excuse>
    <excuse because="the game program put a unit there, and the player has added none">
      (any unit in crowd where unit.last_move is one of (retreat, advance)) and no unit in crowd where unit.moved
      or unit.just_detached
    </excuse>
    <excuse because="the phase began like this, perhaps through the fighting">
      not breach_was_violation and all unit in crowd satisfy not unit.moved and not unit.just_detached
      and unit.formation is at_start(unit.formation)
    </excuse>
    <against>crowd</against>
  </pattern>

  <!-- Leashes. A rule says what the "limit" is, and "tether" needs the "gap" too. -->

  <pattern name="tether">
    <use pattern="inherited"/>
    <excuse because="it began the phase {at_start(gap)} hexes out, perhaps through the fighting, and is no further now">
      not unit.just_detached and at_start(gap is over limit and not unit.hex.cover) and (gap is under at_start(gap)
      or (gap is at_start(gap) and not breach_was_violation))
    </excuse>
  </pattern>

  <define name="formed_parts(unit)">each part in unit.parts where part.battalion</define>

  <pattern name="parent-leash">
    <let name="anchors">if any part in unit.formed_parts then unit.formed_parts else unit.nearest_formed_friends</let>
    <let name="gap">min distance(unit, anchor) for anchor in anchors</let>
    <violation that="it is further than the leash allows from every formed part of its battalion, or with none on the
                     map from the nearest battalion or battery">
      not distance(unit, unit.parent) is at most limit and gap is over limit
    </violation>
    <use pattern="tether"/>
    <excuse because="it began the phase this far out in cover, perhaps through the fighting">
      not unit.just_detached and at_start(gap is over limit and unit.hex.cover) and gap is at most at_start(gap)
      and not breach_was_violation
    </excuse>
    <excuse because="it has no parent on the map, and the rule names no other anchor">
      no part in unit.formed_parts
    </excuse>
    <with>anchors</with>
    <mark as="limit">hexes_within(first(nearest anchor in anchors to unit), limit)</mark>
    <measured>{gap|hex|hexes}</measured>
    <limit>at most {limit|hex|hexes}</limit>
    <message>{unit} is {gap|hex|hexes} from {anchors}; the limit is {limit}</message>
  </pattern>

  <define name="brigade_of(unit)">
    each friend in unit.side.units where friend.formed and friend.same_brigade(unit)
  </define>

  <define name="in_touch(unit, reach: number)">
    any friend in unit.friends_within(reach) where friend.formed and friend.same_brigade(unit)
  </define>

  <pattern name="brigade-leash">
    <let name="gap">min distance(unit, friend) for friend in unit.brigade_of</let>
    <when that="it is not in cover, and no formed unit of its brigade is within the leash">
      not unit.hex.cover and not unit.in_touch(limit)
    </when>
    <violation that="its brigade has a formed unit on the map">any friend in unit.brigade_of</violation>
    <use pattern="tether"/>
    <excuse because="its hex may count as cover">unit.hex.may_shelter</excuse>
    <with>nearest friend in unit.brigade_of to unit</with>
    <mark as="limit">hexes_within(first(nearest friend in unit.brigade_of to unit), limit)</mark>
    <measured>{gap|hex|hexes}</measured>
    <limit>at most {limit|hex|hexes}</limit>
    <message>
      {unit} stands in the open, {gap|hex|hexes} from the nearest formed unit of its brigade; the limit is {limit}
    </message>
  </pattern>

  <!-- Cavalry and cover -->

  <define name="charging(unit)">unit.cavalry and (verb is overrun or unit.times_this_turn(charge) is over 0)</define>

  <pattern name="charge-enters-cover">
    <each that="the unit is cavalry, and makes this move">unit in movers where unit.cavalry</each>
    <let name="entered">each hex in unit.way where hex.cover</let>
    <let name="doubtful">each hex in unit.listed_path where hex.doubtful_cover</let>
    <violation that="its way enters cover">any hex in entered</violation>
    <review that="its way enters a lone building, a field, rough ground or a marsh"
            because="that ground may count as cover">
      any hex in doubtful
    </review>
    <mark>[entered, doubtful]</mark>
    <message>The charge of {unit} enters {[entered, doubtful]}; cavalry may not charge into cover</message>
  </pattern>

  <pattern name="charge-attacks-cover">
    <each that="the unit is cavalry, and makes this attack">unit in attackers where unit.cavalry</each>
    <violation that="the attacked hex is cover">target.cover</violation>
    <review that="it has charged, and the attacked hex is a lone building, a field, rough ground or a marsh"
            because="that ground may count as cover">
      target.doubtful_cover and surely(unit.charging)
    </review>
    <excuse because="the record shows no charge before this attack">not unit.charging</excuse>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} attacks the {target.terrain} at {target}; cavalry may not charge into cover</message>
  </pattern>

  <define name="charged_at_nothing(unit)">
    unit.cavalry and unit.charged and unit.times_this_phase(charge) is over 0
    and unit.times_this_phase(melee) + unit.times_this_phase(overrun) is 0
    and no enemy in unit.adjacent_units where enemy.enemy_of(unit)
  </define>

  <!-- The end of a game. A rule says which "share" of its men the "side" may lose. A side is reported in the first
       phase, and after that only when its verdict changes. -->

  <remember name="phases_ended(side)" type="number">
    <update on="phase-end" each="side in all_sides">side.phases_ended + 1</update>
  </remember>

  <pattern name="too-many-losses">
    <let name="reached">side.men_lost is over 0 and side.men_lost is at least side.men_fielded * share</let>
    <when that="the side had not already reached the limit of losses when the phase began">
      not surely(at_start(reached)) or side.phases_ended is 1
    </when>
    <when that="the losses of this phase may have taken it to that limit">
      surely(reached) or surely(at_start(not reached)) or side.phases_ended is 1
    </when>
    <review that="it has lost the share of its men at which the game ends"
            because="it is nobody's fault, but the players should count the losses and stop">
      reached
    </review>
    <measured>{side.men_lost|man|men} lost</measured>
    <limit>under {ceiling(side.men_fielded * share)|man|men}</limit>
    <message>
      The side {side} has lost {side.men_lost} of {side.men_fielded} men; at {share * 100}% the game ends
    </message>
  </pattern>
</ruleset>
