<?xml version="1.0" encoding="UTF-8"?>
<!-- The Napoleonic Battles series of HPS, John Tiller Software and Wargame Design Studio.
     Nothing here comes from the publisher. It was worked out from the scenarios of one title. -->
<profile version="1" name="wds" encoding="windows-1252">
  <!-- The files do not say who fights whom. "*" is every nation that is not named.
       In a title where France has allies, add them to side 0. -->
  <side number="0" name="French" nations="French"/>
  <side number="1" name="Allied" nations="*"/>

  <type letters="I T R" arm="infantry" class="line"/>
  <type letters="M" arm="infantry" class="militia"/>
  <type letters="V U" arm="infantry" class="light"/>
  <type letters="G F" arm="infantry" class="guard"/>
  <type letters="P" arm="infantry" class="pioneer"/>
  <type letters="S" arm="skirmisher" class="light"/>
  <type letters="L" arm="cavalry" kind="light"/>
  <type letters="H" arm="cavalry" kind="heavy"/>
  <type letters="D" arm="cavalry" kind="dragoon"/>
  <type letters="K" arm="cavalry" kind="cossack"/>
  <type letters="A" arm="artillery" kind="heavy"/>
  <type letters="B" arm="artillery" kind="light"/>
  <type letters="C" arm="artillery" kind="horse"/>
  <type letters="E" arm="artillery" kind="emplaced"/>

  <!-- Weapon letters differ by title, so none has a calibre here. Give yours as
       <weapon letters="B b" calibre="8"/>. -->

  <!-- A counter's flags. What rests on a guess is an estimate, and gives "review" at most.
       The bits for routed and for square are not known. -->
  <bit number="9" means="fixed"/>
  <bit number="12" means="disordered" guess="yes"/>
  <bit number="18" means="column"/>   <!-- for guns: limbered -->
  <bit number="22" means="extended"/>
  <bit number="23" means="skirmisher"/>
  <bit number="25" means="harmless"/> <!-- a detached squadron -->
  <bit number="27" means="harmless"/> <!-- has skirmishers out -->

  <strength men-per-point="1"/>

  <!-- Sources differ on whether twilight comes before or after the dusk of the .pdt file.
       The later start accuses nobody of fighting at night who fought in twilight. -->
  <night starts="after-twilight"/>
</profile>
