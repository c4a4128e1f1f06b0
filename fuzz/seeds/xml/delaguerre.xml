<?xml version="1.0" encoding="UTF-8"?>
<hexlog version="1">
  <game kind="delaguerre"/>
  <side side="French"/>
  <side side="Austrian"/>
  <objective objective="mill" near="French"/>
  <unit id="f1" side="French" kind="platoon" men="20" commander_number="21"/>
  <unit id="a2" side="Austrian" kind="squad" men="4" numbers="1 3 4 8"/>
  <order time="10:00" unit="f1" task="advance" place="mill" contact="attack"/>
  <shots time="10:04" unit="a2" target="f1" number="9"/>
  <loss time="10:06" unit="f1" number="2" drawn="5 12"/>
  <melee time="10:30" unit="f1" target="a2" drawn="5" target_drawn="3" result="won"/>
  <rout time="10:31" unit="a2"/>
  <take time="10:45" unit="f1" objective="mill"/>
  <score side="French" points="135"/>
</hexlog>
