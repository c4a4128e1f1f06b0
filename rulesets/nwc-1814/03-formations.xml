<topic>
  <!-- Formations -->

  <rule id="G7" name="line-in-town" on="position" standing="yes">
    <title>No line in a village or town</title>
    <each that="the unit is a battalion, and is neither fixed nor routed">
      unit in acting_side.units where unit.battalion and unit.judged
    </each>
    <violation that="it stands in line in a village or town">unit.hex.in_town and unit.formation is line</violation>
    <use pattern="formation-not-chosen"/>
    <message>{unit} stands in line in the {unit.hex.terrain} at {unit.hex}</message>
    <explanation>
      When its side's movement ends, no battalion is in line in a village or town hex. It is for review if the
      set-up or the game program put it there, or if it is disordered and may be unable to change formation.
    </explanation>
    <example expect="violation" title="it deploys among the houses">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      set b1 formation=line
    </example>
    <example expect="silent" title="it stays in column">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="review" title="the scenario put it there">
      terrain town 4,4
      unit b1 Blue infantry at=4,4 men=500 formation=line
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <rule id="G8" name="guns-in-town" on="position" standing="yes">
    <title>Only light guns stand in a village or town, and only on a road</title>
    <each that="the unit is a battery, and is neither fixed nor routed">
      unit in acting_side.units where unit.battery and unit.judged
    </each>
    <when that="it stands in a village or town">unit.hex.in_town</when>
    <violation that="its hex has no road, or its guns are too heavy">
      not unit.hex.road or unit.calibre is over town_calibre
    </violation>
    <use pattern="unit-not-chosen"/>
    <excuse because="it is limbered on the road, and may only be passing through">
      unit.hex.road and unit.formation is limbered
    </excuse>
    <message>
      {unit} stands in the {unit.hex.terrain} at {unit.hex}; only guns of up to {town_calibre} pounds may, and
      only on a road
    </message>
    <let name="too_heavy">surely(unit.calibre is over town_calibre)</let>
    <measured>{if too_heavy then unit.calibre else none|pound|pounds}</measured>
    <limit>at most {if too_heavy then town_calibre else none|pound|pounds}</limit>
    <explanation>
      When its side's movement ends, a battery in a village or town hex is on a road and no heavier than the
      limit. Heavier guns that are limbered on the road are for review. The calibre comes from the key calibre,
      or from the profile of a Tiller game; without it the verdict is unknown.
    </explanation>
    <example expect="violation" title="twelve-pounders">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6 calibre=12
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="violation" title="off the road">
      terrain village 4,4
      unit g1 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="silent" title="six-pounders on the road">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6 calibre=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="unknown" title="no calibre is recorded">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="G9" name="battery-with-line" on="position" standing="yes">
    <title>Only regimental guns stand with infantry in line</title>
    <each>hex in acting_side.hexes</each>
    <let name="pieces">hex.own_troops.field_batteries</let>
    <let name="lines">each unit in hex.own_troops.battalions where unit.formation is line</let>
    <let name="crowd">[pieces, lines]</let>
    <violation that="guns that are not regimental share the hex with a battalion in line, and neither is fixed or
                     routed">
      (any unit in pieces) and any unit in lines
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="so few guns may be regimental ones">
      all unit in pieces satisfy unit.guns is at most section_guns
    </excuse>
    <message>The guns of {pieces} share hex {hex} with {lines}, in line</message>
    <explanation>
      Guns may share a hex with a battalion in line only if they are battalion or regimental guns, which a log
      says with kind=regimental. Tiller files do not say, so a unit of few guns is for review.
    </explanation>
    <example expect="violation" title="a full battery">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=8
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="review" title="two guns">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=2
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="silent" title="regimental guns">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=2 kind=regimental
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="G10" name="large-battalion-in-line" on="position" standing="yes">
    <title>A large battalion in line detaches its light company, or extends</title>
    <each that="the unit is a battalion, and is neither fixed nor routed">
      unit in acting_side.units where unit.battalion and unit.judged
    </each>
    <let name="must_extend">unit.men is at least extending_strength and not unit.extended</let>
    <when that="it stands in line">unit.formation is line</when>
    <when that="it is large enough to need skirmishers out">unit.men is at least detaching_strength</when>
    <violation that="it has no skirmishers out, or is large enough to need an extended line and is not in one">
      must_extend or no part in unit.detachments
    </violation>
    <use pattern="formation-not-chosen"/>
    <excuse because="its class may be unable to detach skirmishers">
      not must_extend and unit.class is not one of (line, light)
    </excuse>
    <excuse because="its light company may have been lost">
      not must_extend and unit.men is under unit.full_strength - unit.losses
    </excuse>
    <message>
      {unit} stands in line with {unit.men} men; from {detaching_strength} it must have skirmishers out, and
      from {extending_strength} be in extended line
    </message>
    <measured>{unit.men|man|men}</measured>
    <limit>
      under {if surely(must_extend) then extending_strength else detaching_strength|man|men}, unless {if
      surely(must_extend) then 'in extended line' else 'it has skirmishers out'}
    </limit>
    <explanation>
      The men of the counter itself are counted, when its side's movement ends. From the lower strength on, a
      battalion in line has a skirmisher company on the map; from the higher, it is split into an extended line.
      It is for review if men of it are missing who may have been that company, or if its class may be unable to
      detach one.
    </explanation>
    <example expect="violation" title="650 men and no skirmishers">
      unit b1 Blue infantry at=4,4 men=650 formation=column
      turn 1 10:00
      phase Blue movement
      set b1 formation=line
    </example>
    <example expect="silent" title="649 men">
      unit b1 Blue infantry at=4,4 men=649 formation=column
      turn 1 10:00
      phase Blue movement
      set b1 formation=line
    </example>
    <example expect="violation" title="800 men left in one hex">
      unit b1 Blue infantry at=4,4 men=900 formation=column
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      set b1 formation=line
    </example>
    <example expect="silent" title="extended, with skirmishers out">
      unit b1 Blue infantry at=4,4 men=900 formation=column
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      set b1 formation=line
      split b1 b2 men=400
      move b2 4,5
    </example>
    <example expect="review" title="its company has been destroyed">
      unit b1 Blue infantry at=4,4 men=750 formation=line
      unit s1 Blue skirmisher at=4,5 men=100 parent=b1
      turn 1 10:00
      phase Red melee
      eliminate s1
      turn 2 10:15
      phase Blue movement
    </example>
  </rule>
</topic>
