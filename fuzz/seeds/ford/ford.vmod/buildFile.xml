<VASSAL.build.GameModule name="Ford" version="1.0">
<VASSAL.build.module.PlayerRoster><entry>Blue</entry><entry>Red</entry></VASSAL.build.module.PlayerRoster>
<VASSAL.build.module.Map mapName="Field" edgeWidth="0"><m.BoardPicker>
<m.Board name="Valley" width="150" height="130" magnification="1.0" reversible="true">
<m.ZonedGrid><m.HexGrid dx="50" dy="60" x0="20" y0="10" sideways="false">
<m.HexGridNumbering first="H" hType="A" hOff="0" vType="N" vOff="1" vLeading="0" hDescend="false" stagger="false" sep=""/></m.HexGrid>
<m.Zone name="Track" path="130,110;150,110;150,130;130,130" locationFormat="$name$ $gridLocation$" useParentGrid="false">
<m.SquareGrid dx="20" dy="20" x0="0" y0="0"><m.SquareGridNumbering first="V" hType="N" vType="N"/></m.SquareGrid></m.Zone>
<m.Zone name="Spots" path="0,110;20,110;20,130"><m.RegionGrid><m.Region name="One" originx="15" originy="115"/></m.RegionGrid></m.Zone>
</m.ZonedGrid></m.Board></m.BoardPicker>
<m.DrawPile name="Cards" owningBoard="Valley" x="140" y="5"/></VASSAL.build.module.Map>
<VASSAL.build.module.Map mapName="Box"><m.BoardPicker><m.Board name="Box" image="box" width="90" height="90"/></m.BoardPicker></VASSAL.build.module.Map>
<VASSAL.build.module.PlayerHand mapName="Hand" side="Blue"><m.BoardPicker/></VASSAL.build.module.PlayerHand>
<m.TurnTracker name="Clock"><m.CounterTurnLevel property="Round" start="1">
<m.ListTurnLevel property="Part" list="Blue moves,Red moves"/></m.CounterTurnLevel></m.TurnTracker>
<VASSAL.build.module.PrototypeDefinition name="Foot">+/null/mark;Type	piece;;;;/Infantry	null;0;0</VASSAL.build.module.PrototypeDefinition>
<m.PieceSlot>+/null/prototype;Foot	mark;Side,Strength\	piece;;;;1st Foot/	Blue,4\	null;0;0</m.PieceSlot>
<m.PieceSlot>+/null/mark;Side,Type,Strength	piece;;;;Hussars/Red,Cavalry,3	null;0;0</m.PieceSlot>
<m.DiceButton name="Die" reportFormat="** $name$ = $result$ ***"/>
<m.SpecialDiceButton name="Pair" format='{name+" "+result1+"/"+(result2)}'/>
</VASSAL.build.GameModule>
