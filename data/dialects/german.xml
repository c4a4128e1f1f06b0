<?xml version="1.0" encoding="UTF-8"?>
<!-- Move lists in plain German. See doc/dialects.md. The words that hexlint prints come from po/de.po. -->
<dialect version="1" name="german" language="de">
  <!-- Any other side keeps its name, which the game finds in either language. -->
  <words name="side" others="keep"><translations kind="side" only="French Allied"/></words>
  <words name="any-side"><translations kind="side"/></words>
  <words name="phase">
    <translations kind="phase"/>
    <word means="movement">Bewegung</word>
    <word means="defensive">Defensivfeuer, Abwehrfeuer, Verteidigungsfeuer</word>
    <word means="offensive">Offensivfeuer, Angriffsfeuer</word>
    <word means="charge">Attacke, Attacken, Kavallerieangriff</word>
    <word means="melee">Nahkampf, Nahkämpfe</word>
    <word means="turn">am Zug</word>
  </words>
  <words name="direction">
    <translations kind="direction"/>
    <word means="n">Nord, Norden</word>
    <word means="ne">Nordost, Nordosten</word>
    <word means="ene">Ostnordost, Ostnordosten</word>
    <word means="e">Ost, Osten</word>
    <word means="ese">Ostsüdost, Ostsüdosten</word>
    <word means="se">Südost, Südosten</word>
    <word means="s">Süd, Süden</word>
    <word means="sw">Südwest, Südwesten</word>
    <word means="wsw">Westsüdwest, Westsüdwesten</word>
    <word means="w">West, Westen</word>
    <word means="wnw">Westnordwest, Westnordwesten</word>
    <word means="nw">Nordwest, Nordwesten</word>
  </words>
  <words name="edge">
    <word means="north">Nord, Norden</word>
    <word means="east">Ost, Osten</word>
    <word means="south">Süd, Süden</word>
    <word means="west">West, Westen</word>
  </words>
  <words name="ground">
    <translations kind="terrain" before="terrain "/>
    <translations kind="drawn" only="road burning"/>
    <word means="terrain clear">Wiese</word>
    <word means="terrain field">Kornfeld</word>
    <word means="terrain rough">Geröll</word>
    <word means="terrain marsh">Moor</word>
    <word means="terrain water">See</word>
    <word means="terrain blocked">gesperrt</word>
    <word means="terrain building">Haus, Gebaude</word>
    <word means="terrain farm">Hof, Bauernhof</word>
    <word means="terrain chateau">Schloss, Château</word>
    <word means="terrain orchard">Obstgarten</word>
    <word means="road">Straßen</word>
  </words>
  <words name="hexside-kind">
    <translations kind="hexside" before="hexside "/>
    <translations kind="drawn" only="bridge"/>
  </words>
  <words name="arm">
    <translations kind="arm"/>
    <translations kind="class" before="infantry class="/>
    <translations kind="kind" only="dragoon lancer cossack" before="cavalry kind="/>
    <translations kind="kind" only="regimental" before="artillery kind="/>
    <word means="infantry">Bataillon, Infanteriebataillon, Infanteriebatallion</word>
    <word means="infantry class=line">Linieninfanterie</word>
    <word means="infantry class=militia">Landwehrinfanterie</word>
    <word means="infantry class=guard">Gardeinfanterie</word>
    <word means="cavalry">Reiter, Schwadron</word>
    <word means="cavalry kind=light">leichte Kavallerie</word>
    <word means="cavalry kind=heavy">schwere Kavallerie</word>
    <word means="artillery kind=horse">reitende Artillerie</word>
    <word means="wagon">Wagen</word>
  </words>
  <!-- What may follow a unit's hex, each after a comma. "Linie" is the formation here. -->
  <words name="unit-trait">
    <translations kind="class" before="class="/>
    <translations kind="kind" before="kind="/>
    <translations kind="rank" before="rank="/>
    <translations kind="order" before="order="/>
    <translations kind="formation" before="formation="/>
    <translations kind="column" only="hidden fixed"/>
    <word means="order=good">formiert</word>
  </words>
  <words name="going">
    <word means="move">zieht, ziehen, geht, gehen, marschiert, marschieren, reitet, reiten, fährt, fahren</word>
    <word means="move">bewegt sich, bewegen sich</word>
    <word means="charge">attackiert, attackieren</word>
    <word means="retreat">flieht, fliehen, flüchtet, flüchten</word>
    <word means="retreat">weicht zurück, weichen zurück, zieht sich zurück, ziehen sich zurück</word>
  </words>
  <words name="event-with-hex">
    <translations kind="verb" only="move charge retreat advance fire melee overrun"/>
    <word means="melee">Angriff</word>
  </words>
  <words name="event-without-hex"><translations kind="verb" only="rejoin eliminate exit hide reveal release"/></words>
  <words name="event-with-new-unit"><translations kind="verb" only="detach split"/></words>
  <words name="result">
    <translations kind="result"/>
    <word means="won">Sieg, gewinnt, gewinnen, siegt, siegen</word>
    <word means="lost">Niederlage, verliert, verlieren, abgewiesen</word>
  </words>
  <words name="auto"><word means="auto">automatisch, automatisches</word></words>
  <words name="state">
    <translations kind="order" before="order="/>
    <translations kind="formation" before="formation="/>
    <word means="order=disordered">in Unordnung</word>
    <word means="order=routed">auf der Flucht, in die Flucht geschlagen</word>
    <word means="order=good">wieder geordnet, gesammelt, formiert, wieder formiert</word>
    <word means="formation=limbered">protzt auf, protzen auf</word>
    <word means="formation=unlimbered">protzt ab, protzen ab</word>
  </words>
  <words name="fate">
    <word means="eliminate">vernichtet, eliminiert, aufgerieben</word>
    <word means="exit">verlässt die Karte, verlassen die Karte</word>
    <word means="rejoin">schließt sich wieder an, schließen sich wieder an, kehrt zurück, kehren zurück</word>
    <word means="hide">verborgen, verdeckt</word>
    <word means="reveal">entdeckt, aufgedeckt</word>
    <word means="release">freigegeben</word>
  </words>

  <!-- 5,4 or 5/4, also in brackets; or a name such as G7 or 0507. -->
  <define name="place">\(\d+ ?[,/|] ?\d+\)|\d+[,/]\d+(?!\d|[,/]\d)|\b[a-z]{1,3}\d+\b|\b\d{4}\b</define>
  <define name="hex">(?:(?:Hex|Feld|Hexfeld) )?{place}</define>
  <define name="arrow">[-–]{1,2}&gt;|→|&gt;|-|–</define>
  <define name="hexes">{hex}(?:(?:, | und | ?{arrow} ?| ){hex})*</define>
  <define name="way">(?: von {hex})?(?: über (?'via'{hexes}))? (?:nach|auf|zu|in) (?'to'{hex})</define>
  <define name="facing">(?:,? (?:mit )?(?:Blick|Blickrichtung|Front):? (?:nach )?(?'facing'{direction}))?</define>
  <define name="bullet">(?:[-–•*] |\d+\) )?</define>
  <define name="who">{bullet}(?:(?:der )?Stapel (?:in|auf) (?'stack'{hex})|(?:(?:der|die|das) )?(?'units'.+?))</define>
  <define name="one">{bullet}(?:(?:der|die|das) )?(?'units'.+?)</define>
  <define name="id">[\w./]+</define>
  <define name="end">[.!]?(?: #.*)?</define>
  <define name="farewell">
    (?:(?:mit )?(?:viele|beste|liebe|schöne|herzliche|freundlichen|sportlichen) )?
    (?:Gruß|Grüße|Grüßen),?
  </define>

  <list name="places"><item>{place}</item></list>
  <list name="cell" join=","><item>[a-z]*\d+</item></list>
  <list name="units" join="+"><separator> ?\+ ?|, | und </separator></list>
  <list name="unit-traits"><item>, (?'item'{unit-trait})(?=,| |$)</item></list>
  <list name="name"><item>[^"„“”»«]+</item></list>

  <remember group="side" clock="yes"/>

  <undo>{bullet}(?:Rückgängig|Zurückgenommen): (?'line'.+)</undo>

  <!-- The set-up -->
  <line>
    <match>Szenario: (?'file'.+)</match>
    <say>scenario {file|quoted}</say>
  </line>
  <line>
    <match>Karte:? (?'columns'\d+) ?(?:x|×|mal) ?(?'rows'\d+){end}</match>
    <say>map {columns} {rows}</say>
  </line>
  <line>
    <match>(?'ground'{ground}):? (?:(?:in|auf) )?(?'where'{hexes}){end}</match>
    <say>{ground|ground} {where|places|cell}</say>
  </line>
  <line>
    <match>(?'where'{hexes}) (?:brennt|brennen){end}</match>
    <say>burning {where|places|cell}</say>
  </line>
  <line>
    <match>Höhe (?'level'-?\d+):? (?:(?:in|auf) )?(?'where'{hexes}){end}</match>
    <say>elevation {level} {where|places|cell}</say>
  </line>
  <line>
    <match>
      (?:die )?(?'kind'{hexside-kind}):? (?:zwischen |von )?(?'from'{hex})(?: und | nach | ?{arrow} ?| )(?'to'{hex}){end}
    </match>
    <say>{kind|hexside-kind} {from|places|cell} {to|places|cell}</say>
  </line>
  <line>
    <match>Seite:? (?'name'\w+)(?:,? (?:im|Rand) (?'edge'{edge}))?{end}</match>
    <say>side {name|side}[ edge={edge|edge}]</say>
  </line>
  <line>
    <match>Nacht:? (?:von )?(?'from'\d\d?[:.]\d\d)(?: Uhr)? bis (?'to'\d\d?[:.]\d\d)(?: Uhr)?{end}</match>
    <say>night {from} {to}</say>
  </line>
  <line>
    <match>
      Einheit (?'id'{id})(?: ["„»](?'name'.+?)["“”«])?: (?'owner'\w+),? (?'arm'{arm}) (?:in|auf) (?'at'{hex})
      (?'early'(?:, {unit-trait})+)?(?:, (?'men'[\d?]+) Mann|, (?'guns'\d+) Geschütze?)?(?'middle'(?:, {unit-trait})+)?
      {facing}(?:, Stammeinheit:? (?'parent'{id}))?(?'late'(?:, {unit-trait})+)?{end}
    </match>
    <say>
      unit {id} {owner|side} {arm|arm} at={at|places|cell}[ men={men}][ guns={guns}][ facing={facing|direction}]
      [ name={name|quoted}][ parent={parent}][ {early|unit-traits|unit-trait}][ {middle|unit-traits|unit-trait}]
      [ {late|unit-traits|unit-trait}]
    </say>
  </line>

  <!-- Turns and phases -->
  <line>
    <match>
      (?:(?:Runde|Zug) (?'number'\d+)|(?'number'\d+)\. (?:Runde|Zug))[,:]? \(?
      (?:(?'date'\d\d?\.\d\d?\.\d{4}),? )?(?'time'\d\d?[:.]\d\d)(?: Uhr)?\)?:?{end}
    </match>
    <say>turn {number}[ {date}] {time}</say>
  </line>
  <line>
    <match>(?:(?:Runde|Zug) (?'number'\d+)|(?'number'\d+)\. (?:Runde|Zug)):?{end}</match>
    <say>unknown time</say>
    <say>turn ~{number}</say>
  </line>
  <line>
    <match>
      (?:(?'side'{side}|{any-side}):? |(?'side'\w+): )(?'kind'{phase}):?{end}|
      (?'kind'{phase})(?: der (?'side'\w+)| \((?'side'\w+)\)| (?'side'{side}|{any-side}))?:?{end}
    </match>
    <say>phase {side|side} {kind|phase}</say>
  </line>

  <!-- Events by the names that findings give them -->
  <line>
    <match>
      {bullet}(?:(?'auto'{auto}) )?(?'event'{event-with-hex}): {who}{way}{facing}(?:[,:] (?'result'{result}))?{end}
    </match>
    <say>
      {event|event-with-hex} [{units|units|name|quoted}][@{stack|places|cell}] [{via|places|cell} ]{to|places|cell}
      [ facing={facing|direction}][ result={result|result}][ {auto|auto}]
    </say>
  </line>
  <line>
    <match>{bullet}(?'event'{event-without-hex}): {who}{end}</match>
    <say>{event|event-without-hex} [{units|units|name|quoted}][@{stack|places|cell}]</say>
  </line>
  <line>
    <match>
      {bullet}(?'event'{event-with-new-unit}): (?'id'{id}) (?:\(|mit )(?'men'[\d?]+) Mann\)? von {one}{end}
    </match>
    <say>{event|event-with-new-unit} {units|name|quoted} {id} men={men}</say>
  </line>

  <!-- Moves. The hex that a unit starts in is no part of its way. -->
  <line>
    <match>{who} (?:weicht|weichen|zieht sich|ziehen sich){way} zurück{facing}{end}</match>
    <say>
      retreat [{units|units|name|quoted}][@{stack|places|cell}] [{via|places|cell} ]{to|places|cell}
      [ facing={facing|direction}]
    </say>
  </line>
  <line>
    <match>{who} (?:rückt|rücken) (?:nach|in|auf) (?'to'{hex}) nach{end}</match>
    <say>advance [{units|units|name|quoted}][@{stack|places|cell}] {to|places|cell}</say>
  </line>
  <line>
    <match>{who} (?'going'{going}){way}{facing}{end}</match>
    <say>
      {going|going} [{units|units|name|quoted}][@{stack|places|cell}] [{via|places|cell} ]{to|places|cell}
      [ facing={facing|direction}]
    </say>
  </line>
  <line>
    <match>
      {bullet}(?'units'{id}(?: ?\+ ?{id})*):?(?:{way}| {hex}(?'to'(?: ?{arrow} ?{hex})+)){facing}{end}
    </match>
    <say>move {units|units|quoted} [{via|places|cell} ]{to|places|cell}[ facing={facing|direction}]</say>
  </line>
  <line>
    <match>
      (?:{bullet}Drehung: {who}|{who} (?:dreht|drehen|schwenkt|schwenken)(?: sich)?) nach (?'facing'{direction}){end}
    </match>
    <say>face [{units|units|name|quoted}][@{stack|places|cell}] {facing|direction}</say>
  </line>
  <line>
    <match>
      {one} (?:erscheint|erscheinen|steht|stehen|befindet sich|befinden sich) (?:in|im|auf) (?'to'{hex}){facing}{end}
    </match>
    <say>place {units|units|name|quoted} {to|places|cell}[ facing={facing|direction}]</say>
  </line>
  <line>
    <match>
      {one} (?:entsendet|entsenden) (?:die )?(?:Plänkler|Schützen) (?'id'{id}) (?:\(|mit )(?'men'[\d?]+) Mann\)?
      (?: (?:nach|auf) (?'to'{hex}))?{end}
    </match>
    <say>detach {units|name|quoted} {id} men={men}</say>
    <say>[move {id} {to|places|cell}]</say>
  </line>

  <!-- Combat and what follows it -->
  <line>
    <match>{who} (?:feuert|feuern|schießt|schießen)(?: (?'auto'{auto}))? auf (?'to'{hex}){end}</match>
    <say>fire [{units|units|name|quoted}][@{stack|places|cell}] {to|places|cell}[ {auto|auto}]</say>
  </line>
  <line>
    <match>{who} (?:greift|greifen) (?'to'{hex})(?: im Nahkampf)? an(?:(?:[,:]| und) (?'result'{result}))?{end}</match>
    <say>melee [{units|units|name|quoted}][@{stack|places|cell}] {to|places|cell}[ result={result|result}]</say>
  </line>
  <line>
    <match>{who} (?:überrennt|überrennen|überreitet|überreiten) (?'to'{hex}){end}</match>
    <say>overrun [{units|units|name|quoted}][@{stack|places|cell}] {to|places|cell}</say>
  </line>
  <line>
    <match>
      (?:{bullet}Verlust: {one},?|{one} (?:verliert|verlieren)) (?'amount'[\d?]+) (?:Mann|Geschütze?)
      (?: und (?:gerät|geraten) (?'state'{state}))?{end}
    </match>
    <say>loss {units|name|quoted} {amount}</say>
    <say>[set {units|name|quoted} {state|state}]</say>
  </line>
  <line>
    <match>
      {bullet}Erbeutung: {one} durch (?'captor'.+?){end}|
      {one} (?:wird|wurde) (?:durch|von) (?'captor'.+?) (?:erbeutet|erobert){end}|
      {bullet}(?:(?:der|die|das) )?(?'captor'.+?) (?:erbeutet|erbeuten) (?:(?:den|die|das) )?(?'units'.+?){end}
    </match>
    <say>capture {units|name|quoted} by={captor|name|quoted}</say>
  </line>
  <line>
    <match>
      (?:{bullet}Statusänderung: )?{who}:?\x20
      (?:(?:ist|sind|wird|werden|gerät|geraten|bildet|bilden|geht in|gehen in|(?:steht|stehen)(?: i[nm])?) (?:eine? )?)?
      (?'state'{state}){end}
    </match>
    <say>set [{units|units|name|quoted}][@{stack|places|cell}] {state|state}</say>
  </line>
  <line>
    <match>{who}:? (?:(?:ist|sind|wird|werden) )?(?'fate'{fate}){end}</match>
    <say>{fate|fate} [{units|units|name|quoted}][@{stack|places|cell}]</say>
  </line>

  <!-- What a mail has around the list. A name does not end in a verb, and no mail comes from a hex. -->
  <ignore>(?:Hallo|Hi|Moin|Servus|Liebe|Lieber|Guten (?:Morgen|Tag|Abend))(?: [\p{L}-]+){0,2}[,!]?</ignore>
  <ignore>{farewell}(?: [\p{L}-]+){0,2}</ignore>
  <ignore after="{farewell}">[\p{L}-]+(?: (?!(?-i:\p{Ll})\p{L}*(?:t|en|nd)$)[\p{L}-]+)?</ignore>
  <ignore>(?:Von|An): (?!\(?\d+ ?[,/|] ?\d).*|(?:Betreff|Datum|Gesendet): .*|[-=_*]{2,}|#.*</ignore>

  <example>
    <text>
      Szenario: Mühle am Bach.hexlog
      Karte 20 x 16
      Wald: 10,4 10/5 und (11|5)
      Straße auf 1,1, 2,1
      Seite Franzosen im Westen
      Seite Preußen
      Nacht von 20:00 bis 5.00 Uhr
      Einheit f1 „1. Linie“: französische Infanterie in 8,8, 600 Mann, Front Ost
    </text>
    <gives>
      scenario "Mühle am Bach.hexlog"
      map 20 16
      terrain forest 10,4 10,5 11,5
      road 1,1 2,1
      side French edge=west
      side Preußen
      night 20:00 05:00
      unit f1 French infantry at=8,8 men=600 facing=e name="1. Linie"
    </gives>
  </example>
  <example>
    <text>
      Runde 3, 18.06.1815, 11:30 Uhr
      Bewegung der Franzosen:
      Nahkampf
      Preußen: Abwehrfeuer
      4. Runde
    </text>
    <gives>
      turn 3 1815-06-18 11:30
      phase French movement
      phase French melee
      phase Preußen defensive
      unknown time
      turn ~4
    </gives>
  </example>
  <example>
    <text>
      - f1 zieht von 8,8 über 9,8 und 10,8 nach 11,8, Front Nordost.
      Die 2. Husaren und „Alte Garde“ attackieren nach G7
      Der Stapel in 4/4 marschiert nach Feld 0507
      f2+f3: 8,8 -> 9,8 -> 10,8
      f4 nach (3, 4)
      f4 nach 3,5
      Rückgängig: f4 nach 3,5
      f1 schwenkt nach SO
      r1 erscheint in 0,3
      f1 entsendet Plänkler s1 (50 Mann) nach 12,8
      f2 entsendet Plänkler s2 mit 60 Mann
    </text>
    <gives>
      move "f1" 9,8 10,8 11,8 facing=ne
      charge "2. Husaren"+"Alte Garde" G7
      move @4,4 0507
      move "f2"+"f3" 9,8 10,8
      move "f4" 3,4
      face "f1" se
      place "r1" 0,3
      detach "f1" s1 men=50
      move s1 12,8
      detach "f2" s2 men=60
    </gives>
  </example>
  <example>
    <text>
      b1 feuert auf 14,8
      a1 schießt automatisch auf 13,8
      f1 und f2 greifen 14,8 an: gewonnen
      a1 verliert 40 Mann und gerät in Unordnung
      a1 weicht nach 15,8 zurück
      f1 rückt nach 14,8 nach
      c1 überreitet 6,6
      a2 bildet ein Karree
      b1 protzt ab
      a3 wird vernichtet
      s1 schließt sich wieder an
    </text>
    <gives>
      fire "b1" 14,8
      fire "a1" 13,8 auto
      melee "f1"+"f2" 14,8 result=won
      loss "a1" 40
      set "a1" order=disordered
      retreat "a1" 15,8
      advance "f1" 14,8
      overrun "c1" 6,6
      set "a2" formation=square
      set "b1" formation=unlimbered
      eliminate "a3"
      rejoin "s1"
    </gives>
  </example>
  <example>
    <text>
      Gehoefte: 2,2 2,3
      Höhe 2: 4,4
      Bach zwischen 5,5 und 5,6
      die Brücke von 5,5 nach 5,6
      Einheit s1: Preußen Schützen in 3,3, verborgen, 80 Mann, ungeordnet, Front NO, Stammeinheit p1, gebunden
      Einheit p2: Preußen Landwehr in 3,4
      Nahkampfphase (Preußen)
      Die Husaren stehen in 12,7
      2,2 brennt
      Rückzug: a1 über 4,5 nach 5,5
      Nahkampf: f1 auf 6,6, verloren
      Drehung: f1 nach SO
      Abstellen: s2 (50 Mann) von f1
      Verlust: f1 25 Mann
      Statusänderung: f1 flüchtend
      Erbeutung: w1 durch c1
      c2 erbeutet w2
      f1 steht im Karree
      Vernichtung: a1
    </text>
    <gives>
      terrain farm 2,2 2,3
      elevation 2 4,4
      hexside stream 5,5 5,6
      bridge 5,5 5,6
      unit s1 Preußen skirmisher at=3,3 men=80 facing=ne parent=p1 order=disordered hidden fixed
      unit p2 Preußen infantry at=3,4 class=militia
      phase Preußen melee
      place "Husaren" 12,7
      burning 2,2
      retreat "a1" 4,5 5,5
      melee "f1" 6,6 result=lost
      face "f1" se
      detach "f1" s2 men=50
      loss "f1" 25
      set "f1" order=routed
      capture "w1" by="c1"
      capture "w2" by="c2"
      set "f1" formation=square
      eliminate "a1"
    </gives>
  </example>
  <example>
    <text>
      Betreff: Runde 3
      Hallo zusammen,
      f1 zieht nach 9,8 oder doch lieber nicht
      Viele Grüße
      Blau
    </text>
    <gives>unmatched "f1 zieht nach 9,8 oder doch lieber nicht"</gives>
  </example>
</dialect>
