<topic>
  <!-- 4.8: skirmishers in one hex -->

  <table name="units_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_units</row>
    <row>open_stack_units</row>
  </table>

  <table name="men_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_men</row>
    <row>open_stack_men</row>
  </table>

  <define name="too_many_units(crowd: units, hex)" builtin="yes"
          about="Whether these skirmishers are surely more units than the hex allows.">
    surely(crowd.size is over units_allowed(hex.terrain))
  </define>

  <rule id="4.8" name="skirmisher-stacking" on="position" standing="yes">
    <title>A hex holds only so many skirmishers</title>
    <title lang="de">Die Zahl der Plänkler in einem Feld ist begrenzt</title>
    <each that="the hex holds units of the side that has moved">hex in acting_side.hexes</each>
    <that lang="de">im Feld stehen Einheiten der Seite, die gezogen hat</that>
    <let name="crowd">each unit in hex.units where unit.skirmisher and unit.side is acting_side and unit.judged</let>
    <violation that="it holds more skirmisher units, or more of their men, than its terrain allows">
      crowd.size is over units_allowed(hex.terrain) or crowd.men is over men_allowed(hex.terrain)
    </violation>
    <that lang="de">dort stehen mehr Plänklereinheiten oder mehr Plänkler, als das Gelände erlaubt</that>
    <excuse because="the set-up already had this breach, and the player has moved none of these units">
      breach_was_in_setup and no unit in crowd where unit.ever_moved
    </excuse>
    <because lang="de">das war schon in der Aufstellung so, und der Spieler hat keine dieser Einheiten bewegt</because>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <because lang="de">es ist eine einzige Einheit, die der Spieler nicht teilen kann</because>
    <excuse because="the rule book sets no limit for woods, and that for built-up hexes is kept">
      hex.wooded and crowd.size is at most built_up_stack_units and crowd.men is at most built_up_stack_men
    </excuse>
    <because lang="de">
      das Regelwerk nennt für Wald und Obstplantagen keine Grenze, und die für bebaute Felder ist eingehalten
    </because>
    <against>crowd</against>
    <measured>
      {if crowd.too_many_units(hex) then crowd.size else crowd.men}
      {if crowd.too_many_units(hex) then 'units' else 'men'}
    </measured>
    <measured lang="de">
      {if crowd.too_many_units(hex) then crowd.size else crowd.men}
      {if crowd.too_many_units(hex) then 'Einheiten' else 'Mann'}
    </measured>
    <limit>
      at most {if crowd.too_many_units(hex) then units_allowed(hex.terrain) else men_allowed(hex.terrain)}
      {if crowd.too_many_units(hex) then 'units' else 'men'}
    </limit>
    <limit lang="de">
      höchstens {if crowd.too_many_units(hex) then units_allowed(hex.terrain) else men_allowed(hex.terrain)}
      {if crowd.too_many_units(hex) then 'Einheiten' else 'Mann'}
    </limit>
    <message>
      Hex {hex} ({hex.terrain}) holds {crowd.size|skirmisher unit|skirmisher units} with {crowd.men} men,
      {crowd}; the limit is {units_allowed(hex.terrain)} units and {men_allowed(hex.terrain)} men
    </message>
    <message lang="de">
      Das Feld {hex} ({hex.terrain}) enthält {crowd.size|Plänklereinheit|Plänklereinheiten} mit {crowd.men}
      Mann, nämlich {crowd}; erlaubt sind höchstens {units_allowed(hex.terrain)} Einheiten und
      {men_allowed(hex.terrain)} Mann
    </message>
    <explanation>
      When its side's movement ends, no hex holds more skirmisher units, or more of their men, than the
      limits allow. Built-up hexes have higher limits. Fixed and routed skirmishers are not counted. There
      is one finding for each hex.

      The club's text says nothing of orchards and forests, so there a number between the two limits is for
      review. So is one unit that is too large by itself, and a breach that the set-up already had until
      the player moves one of the units in the hex.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase stehen in keinem Feld mehr Plänkler als erlaubt, weder nach Einheiten
      noch nach Mann gezählt. Für bebaute Felder gelten höhere Grenzen. Gebundene und flüchtende Plänkler zählen
      nicht mit. Je Feld gibt es einen Befund.

      Zu Obstplantagen und Wäldern sagt der Text des Clubs nichts; dort ist eine Zahl zwischen den beiden
      Grenzen daher nur zu prüfen. Dasselbe gilt für eine Einheit, die allein schon zu groß ist, und für einen
      Verstoß in der Aufstellung, bis der Spieler eine der Einheiten im Feld bewegt.
    </explanation>
    <example expect="violation" title="180 men in a field">
      terrain field 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">180 Mann auf einem Acker</title>
    </example>
    <example expect="review" title="the same in an orchard">
      terrain orchard 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">dasselbe in einer Obstplantage</title>
    </example>
    <example expect="silent" title="the same in a chateau">
      terrain chateau 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">dasselbe in einem Chateau</title>
    </example>
  </rule>
</topic>
