<?xml version="1.0" encoding="UTF-8"?>
<hexlog version="1">
  <game kind="flank"/>
  <table width="40" depth="28"/>
  <town id="mill" corners="28,9 34,9 35,13"/>
  <side side="French"/>
  <side side="Allied"/>
  <unit id="fc" side="French" arm="cavalry" at="8,4" facing="135" width="2" depth="1.25" formation="line" bases="4"/>
  <unit id="a1" side="Allied" arm="infantry" at="14,12" facing="180" width="4.5" depth="1" bases="6" response="6"/>
  <turn number="1"/>
  <phase side="French" kind="movement"/>
  <move unit="fc" way="14,11" facing="180"/>
  <phase side="Allied" kind="fire"/>
  <fire unit="a1" target="fc" penalty="0"/>
  <phase side="French" kind="combat"/>
  <attack unit="fc" target="a1" aspect="rear"/>
  <response unit="a1" needs="8" roll="8" result="passed"/>
</hexlog>
