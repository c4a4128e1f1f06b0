<?xml version="1.0" encoding="UTF-8"?>
<!-- The Napoleonic and Civil War games of John Tiller. A record that names no game is of this one. How its terrain,
     hexsides and arms are drawn is as usual for their names; see boards/hex.xml. -->
<game version="1" name="hex" board="hex" ruleset="historical" base-rulesets="hex-terms replay" clock="yes"
      about="battle on hexes">
  <choice name="terrain">
    <option name="clear" also="grass open plain"/>
    <option name="field" height="1"/>
    <option name="rough"/>
    <option name="marsh" also="swamp"/>
    <option name="water" also="lake"/>
    <option name="blocked" height="2"/>
    <option name="building" height="2" cover="yes"/>
    <option name="farm" height="2" cover="yes"/>
    <option name="chateau" height="2" cover="yes"/>
    <option name="village" height="2" cover="yes"/>
    <option name="town" height="2" cover="yes"/>
    <option name="orchard" height="2" cover="yes"/>
    <option name="forest" height="2" cover="yes" also="wood"/>
  </choice>
  <choice name="hexside">stream creek hedge wall embankment gate fort</choice>
  <choice name="arm" strength="men">
    <option name="infantry" level="5"/>
    <option name="skirmisher" level="2" counts-as="infantry" detachment="s"/>
    <option name="cavalry" level="4"/>
    <option name="artillery" level="3" strength="guns"/>
    <option name="officer" level="1" fights="no" leads="yes"/>
    <option name="wagon" fights="no"/>
  </choice>
  <phases>
    <option name="movement"/>
    <option name="defensive" reaction="yes"/>
    <option name="offensive"/>
    <option name="charge"/>
    <option name="melee"/>
    <option name="turn"/>
  </phases>
  <choice name="class">line militia light guard pioneer</choice>
  <choice name="order">
    <option name="good"/>
    <option name="disordered" badge="shaken"/>
    <option name="routed" badge="broken"/>
  </choice>
  <choice name="formation">line column square limbered unlimbered</choice>
  <choice name="result">won lost</choice>
  <choice name="rank">brigade division corps wing army monarch</choice>
  <choice name="kind">light heavy dragoon lancer cossack piquet horse emplaced regimental</choice>

  <!-- Strength and condition -->
  <attribute of="unit" name="men" type="amount" seen="100" doubt="the exact strength (men) of %s"
             about="The unit's strength; a range if the record gives only that."/>
  <attribute of="unit" name="guns" type="amount" only="arm: artillery" otherwise="0" seen="no" inherited="no"
             doubt="the number of guns of %s" about="The unit's guns; 0 unless it is artillery."/>
  <attribute of="unit" name="order" type="order or unknown" default="good" doubt="the order of %s"
             reason="the record does not give the units' order"
             about="Whether the unit is in good order, disordered or routed."/>
  <attribute of="unit" name="formation" default="none" doubt="the formation of %s"
             reason="the record does not give the units' formations"
             about="The unit's formation. If the record gives none, it is unknown for infantry, unlimbered for artillery,
                    and otherwise none.">
    <default when="arm: infantry" one-of="line column square"/>
    <default when="arm: artillery" value="unlimbered"/>
  </attribute>
  <attribute of="unit" name="fixed" type="flag" until="moved" inherited="no" doubt="whether %s is fixed"
             about="Whether the unit may not move yet."/>
  <attribute of="unit" name="presumed" type="order" presumes="order" fact="no"/>
  <attribute of="unit" name="fatigue" type="number" seen="no" doubt="the fatigue of %s"
             about="The unit's fatigue; unknown unless the record gives it."/>
  <attribute of="unit" name="extended" type="yes-no" seen="no" inherited="no" fact="no"
             doubt="whether %s is in extended line"/>
  <attribute of="unit" name="tags" type="text" seen="no" fact="no" doubt="the tags of %s"/>
  <attribute of="unit" name="behind" type="yes-no" key="no" seen="no" fact="no"
             doubt="whether %s is behind the lines"/>
  <attribute of="unit" name="spent" type="number" default="0" seen="no" inherited="no" fact="no"/>

  <!-- What the order of battle says -->
  <attribute of="unit" name="class" type="class or unknown" default="line" restated="arm: infantry skirmisher"
             doubt="the class of %s" reason="the record does not give the units' classes"
             about="The unit's class. Unless the record says otherwise it is line; a skirmisher has its parent's, or
                    light if it has no parent.">
    <default when="arm: skirmisher" from="parent" value="light"/>
  </attribute>
  <attribute of="unit" name="brigade" type="text" fact="no" doubt="the brigade or higher command of %s"
             reason="the record does not give the units' brigades"/>
  <attribute of="unit" name="division" type="text" fact="no" doubt="the brigade or higher command of %s"/>
  <attribute of="unit" name="corps" type="text" fact="no" doubt="the brigade or higher command of %s"/>
  <attribute of="unit" name="wing" type="text" fact="no" doubt="the brigade or higher command of %s"/>
  <attribute of="unit" name="army" type="text" fact="no" doubt="the brigade or higher command of %s"/>
  <attribute of="unit" name="nation" type="text" doubt="the nation of %s"
             about="The unit's nation; unknown unless the record gives it."/>
  <attribute of="unit" name="rank" only="arm: officer" needs="arm" doubt="the rank of %s"
             about="What an officer commands; unknown unless the record gives it. Other units have none."/>
  <attribute of="unit" name="kind" default="none" needs="arm" doubt="the kind of %s"
             about="The kind of cavalry or artillery; unknown unless the record gives it. Other units have none.">
    <default when="arm: cavalry artillery" value="unknown"/>
  </attribute>
  <attribute of="unit" name="weapon" type="text" doubt="the weapon of %s"
             about="The unit's weapon, which in a Tiller file is one letter; unknown unless the record gives it."/>
  <attribute of="unit" name="calibre" type="number" only="arm: artillery" needs="arm" doubt="the calibre of %s"
             about="A battery's weight of shot, in pounds; unknown unless the record gives it. Other units have none."/>
  <attribute of="unit" name="quality" type="number" seen="no" doubt="the quality of %s"
             about="The unit's quality, the higher the better; unknown unless the record gives it."/>
  <attribute of="unit" name="full" type="number" seen="no" fact="no" doubt="the full strength of %s"/>

  <attribute of="game" name="campaign" type="flag" doubt="whether the game is a campaign"
             about="Whether the record says that it is a campaign."/>

  <fact name="brigade" kind="label" attribute="brigade" needs="brigade" about="The name of the unit's brigade, or none."/>
  <fact name="command" kind="command" levels="rank" needs="brigade"
        about="The name of the unit's command at that level, as in unit.command(division). A detachment has its
               parent's. It is none if the record names only a higher one, and unknown if it names neither."/>
  <fact name="same_command" kind="same-command" levels="rank" needs="brigade"
        about="Whether two friends belong to one brigade, division or higher command. The parts of one battalion
               always do, and at the level monarch so does a whole side. Unknown if the record does not place them."/>
  <fact name="extended" kind="divided" attribute="extended" when="arm: infantry" needs="formation"
        about="Whether the unit is half of an extended line. Unless the record says, infantry is so while another
               formed part of its battalion is on the map."/>
  <fact name="full_strength" kind="full-strength" attribute="full" needs="strength"
        about="The men, or guns, of all the unit's parts at full strength. Without the key full, it is what they
               began the record with."/>
  <fact name="has_tag" kind="has-word" attribute="tags"
        about="Whether the word is among the unit's tags. Tags are for whatever else a club needs to know, such as
               low-ammo."/>
  <fact name="said_behind" kind="is" attribute="behind" option="yes"
        about="Whether the record has behind=yes for the unit."/>
  <fact name="said_not_behind" kind="is" attribute="behind" option="no"
        about="Whether the record has behind=no for the unit."/>
  <fact name="charged" kind="has-done" verb="charge"
        about="Whether the unit has charged in this turn, before the present event. A rule that asks this is
               unchecked in a record that lacks charges, as one made of saves does."/>
  <fact name="earlier_melees" kind="times-done" verb="melee"
        about="How many melees the unit has made in this phase before the present one."/>

  <verb name="move" takes="units, hexes" keys="facing: direction" about="After a move.">
    <move/>
  </verb>
  <verb name="charge" takes="units, hexes" keys="facing: direction"
        about="After the move of a charge; its attack is a melee or overrun of its own.">
    <move/>
  </verb>
  <verb name="retreat" takes="units, hexes" keys="facing: direction" follows="attack"
        about="After the game program has driven units back.">
    <move forced="yes"/>
  </verb>
  <verb name="advance" takes="units, hex" keys="facing: direction" follows="attack"
        about="After the game program has advanced units into a hex that they attacked.">
    <move forced="yes"/>
  </verb>
  <verb name="face" takes="units, facing: direction" about="After units have turned where they stand.">
    <turn/>
  </verb>
  <verb name="detach" takes="unit, id: word" keys="men: amount, name: text" about="After a skirmisher has been detached.">
    <spawn attribute="men" amount="men" name="name">
      <set attribute="arm" to="skirmisher"/>
      <set attribute="formation" to="none"/>
    </spawn>
  </verb>
  <verb name="split" takes="unit, id: word" keys="men: amount, name: text" about="After a unit has been split.">
    <spawn attribute="men" amount="men" name="name"/>
  </verb>
  <verb name="rejoin" takes="units" about="After a unit has rejoined its parent.">
    <merge attribute="men"/>
  </verb>
  <verb name="fire" takes="units, hex" keys="auto: flag" about="At the player's fire on a hex that holds an enemy.">
    <attack range="far" automatic="auto" trigger="auto-fire" about="At fire that is marked auto."/>
  </verb>
  <verb name="melee" takes="units, hex" about="At a melee against a hex that holds an enemy, before its outcome.">
    <field name="result" key="yes"
           about="Whether the attackers won or lost; unknown if the record does not say. On retreat and advance, of the
                  phase's latest attack."/>
    <attack range="near"/>
  </verb>
  <verb name="overrun" takes="units, hex" keys="result"
        about="At an overrun of a hex that holds an enemy, before its outcome.">
    <attack/>
  </verb>
  <verb name="loss" takes="unit, amount" about="After a unit has lost men or guns.">
    <subtract/>
  </verb>
  <verb name="capture" takes="unit" keys="by: required unit, behind: yes-no" about="After a wagon has changed side.">
    <change-side when="arm: wagon" refusal="only a wagon can be captured, and %s is none"/>
    <set attribute="behind" to="unknown"/>
    <set/>
  </verb>
  <verb name="eliminate" takes="units" about="After units have been eliminated.">
    <remove loss="yes"/>
  </verb>
  <verb name="exit" takes="units" about="After units have left the map.">
    <remove/>
  </verb>
  <verb name="set" takes="units"
        keys="order: order or unknown, formation, men: amount, guns: amount, behind: yes-no, parent: unit,
              fatigue: number, extended: yes-no, tags: text, presumed: order">
    <set/>
  </verb>
  <verb name="hide" takes="units"><hide/></verb>
  <verb name="reveal" takes="units"><reveal/></verb>
  <verb name="release" takes="units"><set attribute="fixed" to="no"/></verb>

  <!-- These two are the board's, with their words in the order in which hexlint writes them. -->
  <verb name="unit" role="setup" takes="id: word, side: word, arm: arm or unknown" attributes="unit"
        keys="at: required hex, men, guns, facing: direction, parent: unit, brigade, name: text, class, order,
              formation, hidden: flag, fixed, expected: flag, division, corps, wing, army, nation, rank, kind, weapon,
              calibre, quality, full, fatigue, extended, tags, presumed, spent"/>
  <verb name="unknown" role="setup" term="yes"
        takes="facts: list of one of terrain elevation road hexside bridge side arm class order formation facing
                 strength parent brigade time turn phase acting legality"/>

  <sentence verb="charge">{units|charges|charge} to {hexes.last}</sentence>
  <sentence verb="advance">{units|advances|advance} into {hex}</sentence>
  <sentence verb="face">{units|turns|turn} to face {facing}</sentence>
  <sentence verb="detach">{unit} sends out [{men|man|men} as ]skirmishers</sentence>
  <sentence verb="split">{unit} is split[, and {men|man forms|men form} a new unit]</sentence>
  <sentence verb="rejoin">{units|rejoins its parent|rejoin their parents}</sentence>
  <sentence verb="fire">{units|fires|fire}[{auto} automatically] at {hex}</sentence>
  <sentence verb="melee">{units|attacks|attack} {hex} in melee[ ({result})]</sentence>
  <sentence verb="overrun">{units|overruns|overrun} {hex}[ ({result})]</sentence>
  <sentence verb="loss" for="artillery">{unit} loses {amount|gun|guns}</sentence>
  <sentence verb="loss">{unit} loses {amount|man|men}</sentence>
  <sentence verb="capture">{unit} is captured by {by}</sentence>
  <sentence verb="set" when="order: good">{units|is|are} in good order again[ ({rest})]</sentence>
  <sentence verb="set" when="order: disordered routed">{units|is|are} now {order}[ ({rest})]</sentence>
  <sentence verb="set" when="formation: line column square">{units|forms|form} {formation}[ ({rest})]</sentence>
  <sentence verb="set">{units|is|are} now {formation}[ ({rest})]</sentence>
  <sentence verb="set">{units|changes|change}[: {rest}]</sentence>
  <sentence verb="release">{units|is|are} released, and may move</sentence>

  <!-- An officer in the hex is taken along, as a player would where the rules ask for one. -->
  <ahead verb="melee" phase="melee" by="arm: infantry skirmisher cavalry; order: not routed" joined-by="arm: officer"
         thought="A melee on %s"/>
  <ahead verb="fire" phase="offensive" by="arm: infantry skirmisher artillery; order: not routed; formation: not limbered"
         thought="A shot at %s"/>

  <!-- Enough men for no rule on weak attackers to apply, and too few for one on strong defenders. -->
  <unseen verb="melee">
    <attacker thought="unseen infantry" arm="infantry" men="500" guns="0"/>
    <attacker thought="unseen cavalry" arm="cavalry" men="500" guns="0"/>
    <defender thought="unseen infantry" arm="infantry" men="1" guns="0"/>
  </unseen>

  <show>
    <column name="id"/>
    <column name="name"/>
    <column name="side"/>
    <column name="arm"/>
    <column name="hex"/>
    <column name="men"/>
    <column name="men_min" least="men" for-scripts="yes"/>
    <column name="men_max" most="men" for-scripts="yes"/>
    <column name="guns"/>
    <column name="facing"/>
    <column name="order"/>
    <column name="formation"/>
    <column name="class" when="arm: infantry skirmisher"/>
    <column name="parent"/>
    <column name="brigade" for-scripts="yes"/>
    <column name="hidden"/>
    <column name="fixed"/>
  </show>

  <counter caption="guns men" joined="no" badge="order">
    <trait name="men"/>
    <trait name="guns"/>
    <trait name="order" when="arm: not officer wagon"/>
    <trait name="formation"/>
    <trait name="facing"/>
    <trait name="parent"/>
    <trait name="hidden"/>
    <trait name="fixed"/>
  </counter>

  <!-- A rule set that defines "men(hex)" still means a unit's own men by "unit.men". That holds for the names that the
       language began with. Add none: a set may already call its own definition of that name on units. -->
  <unit-names>
    adjacent_units arm barred_hexes_entered battalion battery behind_lines beyond brigade captured cavalry class
    combat_unit controls cut_off_by disordered earlier_melees enemy_hexes_entered enemy_line enemy_of ever_moved fixed
    flanks formation friend_of front good_order guns has_zone hex hidden holds_line_against id just_detached last_move
    men moved name officer on_map opposes_retreat order parent path rear revealed_in_turn routed said_behind
    said_not_behind side skirmisher stack steps wagon way
  </unit-names>
</game>
