<?xml version="1.0" encoding="UTF-8"?>
<hexlog version="1">
  <agree setting="line_leash" value="3"/>
  <map columns="6" rows="6"/>
  <side name="Blue" edge="west"/>
  <side name="Red"/>
  <unit id="c1" side="Blue" arm="cavalry" at="2,4" men="300"/>
  <unit id="r1" side="Red" arm="infantry" at="4,4" men="4??"/>
  <turn number="1" date="1813-09-14" time="10:30" comment=" a comment"/>
  <phase side="Blue" kind="turn"/>
  <move units="c1" hexes="3,4"/>
  <melee units="c1" hex="4,4"/>
</hexlog>
