<dialect version="1" name="words" game="hex">
<words name="going" others="keep"><word means="move">goes, rides</word></words>
<list name="places"><item>\d,\d</item></list>
<remember group="unit" start="a" clock="yes"/>
<line><match>(?'verb'{going}) (?'way'.+)</match><say>{verb|going} {unit} {way|places}</say></line>
<example><text>rides 1,2 and 1,3</text><gives>move a 1,2 1,3</gives></example>
</dialect>
