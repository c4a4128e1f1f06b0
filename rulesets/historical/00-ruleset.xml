<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="historical" game="hex" extends="battleground-terms">
  <title>The Battleground club's historical level</title>
  <title lang="de">Historisches Regelwerk des Battleground-Clubs</title>
  <description>
    The club's strictest level, paragraph by paragraph. The readings are model-made, and the club has not
    confirmed them.
  </description>
  <description lang="de">
    Die strengste Stufe des Clubs, Paragraph für Paragraph. Auslegung und deutscher Wortlaut stammen von einem
    Sprachmodell; der Club hat sie nicht bestätigt.
  </description>

  <setting name="fire_range" value="2">
    How near both sides must be to a built-up hex at nightfall for it to burn (3.1).
    <description lang="de">
      Wie nah beide Seiten bei Einbruch der Nacht an einem bebauten Feld stehen müssen, damit es brennt (3.1).
    </description>
  </setting>
  <setting name="bridge_light" value="2">
    How many hexes around each bank of a bridge are lit (3.2).
    <description lang="de">Wie viele Felder um jedes Ufer einer Brücke erhellt sind (3.2).</description>
  </setting>
  <setting name="line_leash" value="2">
    How many hexes out a line or militia skirmisher may be (4.1).
    <description lang="de">
      Wie viele Felder sich ein Plänkler der Linie oder Landwehr entfernen darf (4.1).
    </description>
  </setting>
  <setting name="light_leash" value="3">
    How many hexes out a light or guard skirmisher may be (4.2).
    <description lang="de">
      Wie viele Felder sich ein Plänkler der leichten Infanterie oder Garde entfernen darf (4.2).
    </description>
  </setting>
  <setting name="pioneer_leash" value="2">
    How many hexes out a pioneer skirmisher may be in the open (4.3).
    <description lang="de">
      Wie viele Felder sich plänkelnde Pioniere im offenen Gelände entfernen dürfen (4.3).
    </description>
  </setting>
  <setting name="open_stack_units" value="2">
    The most skirmisher units in a hex that is not built-up (4.8).
    <description lang="de">Höchstzahl der Plänklereinheiten in einem unbebauten Feld (4.8).</description>
  </setting>
  <setting name="open_stack_men" value="175">
    The most men in those units (4.8).
    <description lang="de">Höchste Gesamtstärke dieser Einheiten (4.8).</description>
  </setting>
  <setting name="built_up_stack_units" value="4">
    The most skirmisher units in a built-up hex (4.8).
    <description lang="de">Höchstzahl der Plänklereinheiten in einem bebauten Feld (4.8).</description>
  </setting>
  <setting name="built_up_stack_men" value="375">
    The most men in those units (4.8).
    <description lang="de">Höchste Gesamtstärke dieser Einheiten (4.8).</description>
  </setting>
  <setting name="even_odds" value="90%">
    The share of the defender's men from which skirmishers may have thought the odds even (4.9.1).
    <description lang="de">
      Ab welchem Anteil an der Stärke des Verteidigers Plänkler das Verhältnis für ausgeglichen halten konnten
      (4.9.1).
    </description>
  </setting>
  <setting name="closing_range" value="3">
    How near to cavalry a move must end to count as closing on it (7.1 to 7.1.2).
    <description lang="de">
      Wie nah an Kavallerie eine Bewegung enden muss, um als Vorrücken gegen sie zu gelten (7.1 bis 7.1.2).
    </description>
  </setting>
  <setting name="sure_closing_range" value="2">
    Beyond this distance, closing on cavalry is only for review (7.1, 7.1.1).
    <description lang="de">
      Jenseits dieses Abstands ist das Vorrücken gegen Kavallerie nur zu prüfen (7.1, 7.1.1).
    </description>
  </setting>
  <setting name="group_range" value="2">
    How near stragglers must be to count as one group (8.1 to 8.4).
    <description lang="de">
      Wie nah Versprengte beieinander stehen müssen, um als eine Gruppe zu gelten (8.1 bis 8.4).
    </description>
  </setting>

  <note id="I" name="every-unit-matters">
    <title>Every unit has a value</title>
    <title lang="de">Jede Einheit hat ihren Wert</title>
    <explanation>
      The club asks players not to throw away even the smallest unit. No record shows whether they cared, so
      this is not checked.
    </explanation>
    <explanation lang="de">
      Der Club bittet die Spieler, auch die kleinste Einheit nicht leichtfertig zu opfern. Ob sie das beherzigt
      haben, zeigt keine Aufzeichnung; daher wird es nicht geprüft.
    </explanation>
  </note>

  <note id="II" name="no-loopholes">
    <title>A gap in the rules is not to be exploited</title>
    <title lang="de">Lücken im Regelwerk werden nicht ausgenutzt</title>
    <explanation>
      A player who finds a loophole should ask whether using it would be historical, refrain if not, and
      tell the board of a glaring one. That is a matter of fair play, and is not checked.
    </explanation>
    <explanation lang="de">
      Wer eine Lücke findet, soll sich fragen, ob es historisch wäre, sie zu nutzen, es andernfalls lassen und
      eine grobe Lücke dem Vorstand melden. Das ist eine Frage der Fairness und wird nicht geprüft.
    </explanation>
  </note>

  <note id="III" name="protected-hexes">
    <title>Which hexes are protected</title>
    <title lang="de">Welche Felder geschützt sind</title>
    <explanation>
      Farms, chateaux, villages and towns are built-up. These, orchards and forests are protected. So is a
      lone building, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all. Every
      other hex is open. Rules 4.1 to 4.6, 4.9.5, 6 and 7.1 to 7.1.2 use this.
    </explanation>
    <explanation lang="de">
      Gehöfte, Chateaus, Dörfer und Städte sind bebaut. Sie sind geschützt, ebenso Obstplantagen und Wälder.
      Auch ein einzelnes Gebäude ist geschützt, außer wenn dort Kavallerie, Geschütze, ein Nachschubwagen oder
      Bataillone mit zusammen mindestens 200 Mann stehen. Jedes andere Feld ist offen. Darauf bauen die Regeln
      4.1 bis 4.6, 4.9.5, 6 und 7.1 bis 7.1.2 auf.
    </explanation>
  </note>
</ruleset>
