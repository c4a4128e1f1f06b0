<?xml version="1.0" encoding="UTF-8"?>
<!-- The words from which "hexlint new mapping" guesses. They match whole words, in any letter case. The list is
     model-made. Of several elements of one kind, the first that has a word counts. -->
<words version="1">
  <!-- In the names of properties. -->
  <side-property>side sides faction nation nationality seite partei</side-property>
  <strength-property>strength men sp</strength-property>

  <!-- In the names of maps, zones, markers, global properties and the items of turn trackers, and in reports. -->
  <eliminated>eliminated elim dead deadpile graveyard casualties destroyed losses verluste</eliminated>
  <turn>turn round runde spielzug</turn>
  <acting-property>acting active phasing player</acting-property>
  <phase-property>phase segment</phase-property>
  <phase name="movement">movement move moves march bewegung</phase>
  <phase name="combat">combat attack attacks battle fight fights kampf</phase>
  <attack>attack attacks assault assaults fires bombards angriff greift</attack>

  <!-- In the roster: players who lead no side, and words that tell none from another. -->
  <no-side>solitaire solo observer referee umpire moderator spectator both</no-side>
  <filler>the of and army armies forces player side de der la le du</filler>

  <!-- Pieces that may bear the name of a side or an arm, and are no units. -->
  <no-unit>
    marker markers card cards control controlled tile flag banner victory vp vps turn track chart table template chit
    activation initiative morale deck dice die icon label objective tactic condition karte
  </no-unit>

  <!-- Horse artillery is artillery, and a cavalry general an officer. -->
  <arm name="officer">leader leaders ldr general officer commander cdr marshal hq führer offizier</arm>
  <arm name="wagon">wagon wagons supply baggage</arm>
  <arm name="artillery">
    artillery artillerie artilleria artillería art arty battery batterie bty gun guns cannon howitzer mortar rocket
  </arm>
  <arm name="skirmisher">skirmisher skirmishers skirm plänkler</arm>
  <arm name="cavalry">
    cavalry cavalerie cavalleria caballería kavallerie cav kav horse cheval mounted hussar hussars husaren dragoon
    dragoons dragoner cuirassier cuirassiers kürassiere lancer lancers uhlan uhlans ulanen cossack cossacks knights
    reiter
  </arm>
  <arm name="infantry">
    infantry infanterie infanteria infantería fanteria inf foot grenadier grenadiers grenadiere fusilier fusiliers
    musketeers rifle rifles militia landwehr jäger jaeger voltigeurs highlanders pike pikes pikemen archers
  </arm>

  <!-- A side takes the name of the roster's that has one of its words, else one of those in `joins`, else `name`. -->
  <side name="French" joins="allies allied entente">french france français fr fra fre</side>
  <side name="British" joins="allies allied coalition entente anglo commonwealth">
    british britain english england brit br gb uk eng
  </side>
  <side name="Prussian" joins="allies allied coalition">prussian prussians prussia preußen pru prus pr</side>
  <side name="Austrian" joins="central allies allied coalition">austrian austrians austria österreich aus aut</side>
  <side name="Russian" joins="allies allied coalition entente">russian russians russia rus ru soviet soviets sov ussr</side>
  <side name="Spanish" joins="allies allied coalition">spanish spain spa span</side>
  <side name="Portuguese" joins="allies allied coalition">portuguese portugal por port</side>
  <side name="Dutch" joins="allies allied coalition anglo">dutch netherlands netherland belgian</side>
  <side name="Swedish" joins="allies allied coalition">swedish sweden swe</side>
  <side name="Bavarian">bavarian bavaria bav</side>
  <side name="Polish">polish poland pol</side>
  <side name="Ottoman" joins="central">ottoman ottomans turkish turk turks</side>
  <side name="German" joins="axis central">german germans germany ger ge</side>
  <side name="Italian" joins="axis">italian italians italy ita</side>
  <side name="Japanese" joins="axis">japanese japan jpn</side>
  <side name="Confederate">confederate confederates confederacy csa rebel rebels reb</side>
  <side name="Union">union federal federals</side>
  <side name="American" joins="union allies allied">american americans america usa us</side>
  <side name="Roman">roman romans rome</side>
  <side name="Carthaginian">carthaginian carthaginians carthage</side>
  <side name="Allies">allies allied coalition</side>
  <side name="Axis">axis</side>

  <!-- Sides only in a module without a roster. -->
  <colour name="Blue">blue</colour>
  <colour name="Red">red</colour>
</words>
