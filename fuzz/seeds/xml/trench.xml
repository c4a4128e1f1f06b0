<?xml version="1.0" encoding="UTF-8"?>
<hexlog version="1">
  <game kind="trench"/>
  <side side="Entente"/>
  <side side="Central"/>
  <front sectors="12" defender="Central"/>
  <agree setting="strength_levels" value="3"/>
  <unit id="a1" side="Entente" arm="infantry"/>
  <unit id="d1" side="Central" arm="infantry" quality="recruit"/>
  <unit id="m1" side="Central" arm="mortar"/>
  <deal version="1" seed="1916" seal="073b8aaa817469fe"/>
  <period number="1"/>
  <attack unit="a1" sector="4" cm="120"/>
  <solo/>
  <fire unit="m1" sector="4"/>
  <mode mode="fixed" die="2"/>
  <period number="2"/>
  <reach unit="a1" cm="20"/>
  <place unit="d1" sector="4" line="first" strength="1"/>
  <bombard sector="4" cm="60" marker="a1"/>
  <hit unit="d1"/>
  <end/>
</hexlog>
