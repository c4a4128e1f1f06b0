<?xml version="1.0" encoding="UTF-8"?>
<!-- Move lists in plain German. See doc/dialects.md. -->
<dialect version="1" name="german">
  <words name="side" others="keep">
    <word means="French">Franzosen, Franzose, Frankreich, französisch, französische, französischer, franzoesische</word>
    <word means="Allied">Alliierte, Alliierten, Alliierter, alliiert, Verbündete, Verbündeten, Verbuendete</word>
  </words>
  <words name="phase">
    <word means="movement">Bewegung, Bewegungsphase</word>
    <word means="defensive">Defensivfeuer, Abwehrfeuer, Verteidigungsfeuer, Defensivphase</word>
    <word means="offensive">Offensivfeuer, Angriffsfeuer, Offensivphase</word>
    <word means="charge">Attacke, Attacken, Attackenphase, Kavallerieangriff</word>
    <word means="melee">Nahkampf, Nahkämpfe, Nahkampfphase</word>
    <word means="turn">Spielzug, am Zug</word>
  </words>
  <words name="direction">
    <word means="n">N, Nord, Norden</word>
    <word means="ne">NO, Nordost, Nordosten</word>
    <word means="ene">ONO, Ostnordost, Ostnordosten</word>
    <word means="e">O, Ost, Osten</word>
    <word means="ese">OSO, Ostsüdost, Ostsüdosten</word>
    <word means="se">SO, Südost, Südosten, Suedost, Suedosten</word>
    <word means="s">S, Süd, Süden, Sued, Sueden</word>
    <word means="sw">SW, Südwest, Südwesten, Suedwest, Suedwesten</word>
    <word means="wsw">WSW, Westsüdwest, Westsüdwesten</word>
    <word means="w">W, West, Westen</word>
    <word means="wnw">WNW, Westnordwest, Westnordwesten</word>
    <word means="nw">NW, Nordwest, Nordwesten</word>
  </words>
  <words name="edge">
    <word means="north">Nord, Norden</word>
    <word means="east">Ost, Osten</word>
    <word means="south">Süd, Süden, Sued, Sueden</word>
    <word means="west">West, Westen</word>
  </words>
  <words name="ground">
    <word means="terrain clear">offenes Gelände, Wiese</word>
    <word means="terrain field">Acker, Kornfeld</word>
    <word means="terrain rough">Geröll, unwegsames Gelände</word>
    <word means="terrain marsh">Sumpf, Moor</word>
    <word means="terrain water">Wasser, See</word>
    <word means="terrain blocked">gesperrt, unpassierbar</word>
    <word means="terrain building">Gebäude, Haus</word>
    <word means="terrain farm">Hof, Gehöft, Bauernhof</word>
    <word means="terrain chateau">Schloss, Schloß, Chateau, Château</word>
    <word means="terrain village">Dorf</word>
    <word means="terrain town">Stadt</word>
    <word means="terrain orchard">Obstgarten</word>
    <word means="terrain forest">Wald</word>
    <word means="road">Straße, Strasse</word>
  </words>
  <words name="arm">
    <word means="infantry">Infanterie</word>
    <word means="skirmisher">Plänkler, Plaenkler</word>
    <word means="cavalry">Kavallerie, Reiterei</word>
    <word means="artillery">Artillerie</word>
    <word means="officer">Offizier</word>
    <word means="wagon">Wagen, Nachschubwagen</word>
  </words>
  <words name="going">
    <word means="move">zieht, ziehen, geht, gehen, marschiert, marschieren, reitet, reiten, fährt, fahren</word>
    <word means="move">bewegt sich, bewegen sich</word>
    <word means="charge">attackiert, attackieren</word>
    <word means="retreat">flieht, fliehen, weicht zurück, weichen zurück, zieht sich zurück, ziehen sich zurück</word>
  </words>
  <words name="result">
    <word means="won">gewonnen, Sieg, gewinnt, gewinnen, siegt, siegen</word>
    <word means="lost">verloren, Niederlage, verliert, verlieren, abgewiesen</word>
  </words>
  <words name="auto"><word means="auto">automatisch</word></words>
  <words name="state">
    <word means="order=disordered">in Unordnung, ungeordnet</word>
    <word means="order=routed">auf der Flucht, in die Flucht geschlagen</word>
    <word means="order=good">geordnet, wieder geordnet, gesammelt</word>
    <word means="formation=line">Linie</word>
    <word means="formation=column">Kolonne</word>
    <word means="formation=square">Karree</word>
    <word means="formation=limbered">aufgeprotzt, protzt auf, protzen auf</word>
    <word means="formation=unlimbered">abgeprotzt, protzt ab, protzen ab</word>
  </words>
  <words name="fate">
    <word means="eliminate">vernichtet, eliminiert, aufgerieben</word>
    <word means="exit">verlässt die Karte, verläßt die Karte, verlassen die Karte</word>
    <word means="rejoin">schließt sich wieder an, schließen sich wieder an, kehrt zurück, kehren zurück</word>
    <word means="hide">verborgen, verdeckt</word>
    <word means="reveal">entdeckt, aufgedeckt</word>
    <word means="release">freigegeben</word>
  </words>

  <!-- 5,4 or 5/4, also in brackets; or a name such as G7 or 0507. -->
  <define name="place">\(\d+ ?[,/|] ?\d+\)|\d+[,/]\d+(?!\d|[,/]\d)|\b[a-z]{1,3}\d+\b|\b\d{4}\b</define>
  <define name="hex">(?:(?:Hex|Feld) )?{place}</define>
  <define name="arrow">[-–]{1,2}&gt;|→|&gt;|-|–</define>
  <define name="hexes">{hex}(?:(?:, | und | ?{arrow} ?| ){hex})*</define>
  <define name="way">(?: von {hex})?(?: (?:über|ueber) (?'via'{hexes}))? (?:nach|auf|zu|in) (?'to'{hex})</define>
  <define name="facing">(?:,? (?:mit )?(?:Blick|Blickrichtung|Front):? (?:nach )?(?'facing'{direction}))?</define>
  <define name="bullet">(?:[-–•*] |\d+\) )?</define>
  <define name="who">{bullet}(?:(?:der )?Stapel (?:in|auf) (?'stack'{hex})|(?:(?:der|die|das) )?(?'units'.+?))</define>
  <define name="one">{bullet}(?:(?:der|die|das) )?(?'units'.+?)</define>
  <define name="id">[\w./]+</define>
  <define name="end">[.!]?(?: #.*)?</define>
  <define name="farewell">
    (?:(?:mit )?(?:viele|beste|liebe|schöne|herzliche|freundlichen|sportlichen) )?
    (?:Gruß|Gruss|Grüße|Grüsse|Grüßen|Grüssen),?
  </define>

  <list name="places"><item>{place}</item></list>
  <list name="cell" join=","><item>[a-z]*\d+</item></list>
  <list name="units" join="+"><separator> ?\+ ?|, | und </separator></list>
  <list name="name"><item>[^"„“”»«]+</item></list>

  <remember group="side" clock="yes"/>

  <undo>{bullet}(?:Rückgängig|Rueckgaengig|Zurückgenommen): (?'line'.+)</undo>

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
      (?:, (?'men'[\d?]+) Mann|, (?'guns'\d+) Geschütze)?{facing}{end}
    </match>
    <say>
      unit {id} {owner|side} {arm|arm} at={at|places|cell}[ men={men}][ guns={guns}][ facing={facing|direction}]
      [ name={name|quoted}]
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
      (?:(?'side'{side}):? |(?'side'\w+): )(?'kind'{phase}):?{end}|
      (?'kind'{phase})(?: der (?'side'\w+)| (?'side'{side}))?:?{end}
    </match>
    <say>phase {side|side} {kind|phase}</say>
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
    <match>{who} (?:dreht|drehen|schwenkt|schwenken)(?: sich)? nach (?'facing'{direction}){end}</match>
    <say>face [{units|units|name|quoted}][@{stack|places|cell}] {facing|direction}</say>
  </line>
  <line>
    <match>{one} (?:erscheint|erscheinen) (?:in|auf) (?'to'{hex}){facing}{end}</match>
    <say>place {units|units|name|quoted} {to|places|cell}[ facing={facing|direction}]</say>
  </line>
  <line>
    <match>
      {one} (?:entsendet|entsenden) (?:die )?(?:Plänkler|Plaenkler) (?'id'{id}) (?:\(|mit )(?'men'[\d?]+) Mann\)?
      (?: (?:nach|auf) (?'to'{hex}))?{end}
    </match>
    <say>detach {units|name|quoted} {id} men={men}</say>
    <say>[move {id} {to|places|cell}]</say>
  </line>

  <!-- Combat and what follows it -->
  <line>
    <match>{who} (?:feuert|feuern|schießt|schießen|schiesst|schiessen)(?: (?'auto'{auto}))? auf (?'to'{hex}){end}</match>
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
      {one} (?:verliert|verlieren) (?'amount'[\d?]+) (?:Mann|Geschütze?)(?: und (?:gerät|geraten) (?'state'{state}))?{end}
    </match>
    <say>loss {units|name|quoted} {amount}</say>
    <say>[set {units|name|quoted} {state|state}]</say>
  </line>
  <line>
    <match>
      {who}:? (?:(?:ist|sind|wird|werden|gerät|geraten|bildet|bilden|geht in|gehen in) (?:eine? )?)?
      (?'state'{state}){end}
    </match>
    <say>set [{units|units|name|quoted}][@{stack|places|cell}] {state|state}</say>
  </line>
  <line>
    <match>{who}:? (?:(?:ist|sind|wird|werden) )?(?'fate'{fate}){end}</match>
    <say>{fate|fate} [{units|units|name|quoted}][@{stack|places|cell}]</say>
  </line>

  <!-- What a mail has around the list. -->
  <ignore>(?:Hallo|Hi|Moin|Servus|Liebe|Lieber|Guten (?:Morgen|Tag|Abend))(?: [\p{L}-]+){0,2}[,!]?</ignore>
  <ignore>{farewell}(?: [\p{L}-]+){0,2}</ignore>
  <ignore after="{farewell}">[\p{L}-]+(?: [\p{L}-]+)?</ignore>
  <ignore>(?:Von|An|Betreff|Datum|Gesendet): .*|[-=_*]{2,}|#.*</ignore>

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
      Betreff: Runde 3
      Hallo zusammen,
      f1 zieht nach 9,8 oder doch lieber nicht
      Viele Grüße
      Blau
    </text>
    <gives>unmatched "f1 zieht nach 9,8 oder doch lieber nicht"</gives>
  </example>
</dialect>
