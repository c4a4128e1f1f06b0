<?xml version="1.0" encoding="UTF-8"?>
<!-- Talonsoft's Battleground series. No file of it was at hand. Its order of battle and parameter file are
     known from players' descriptions; all else assumes that it is like its descendants in "wds". -->
<profile version="1" name="battleground" encoding="windows-1252">
  <!-- A guess: who fights whom. "*" is every nation that is not named. -->
  <side number="0" name="French" nations="French"/>
  <side number="1" name="Allied" nations="*"/>

  <!-- A guess: the type letters of the later series. -->
  <type letters="I T R" arm="infantry" class="line"/>
  <type letters="M" arm="infantry" class="militia"/>
  <type letters="V U" arm="infantry" class="light"/>
  <type letters="G F" arm="infantry" class="guard"/>
  <type letters="P" arm="infantry" class="pioneer"/>
  <type letters="S" arm="skirmisher" class="light"/>
  <type letters="L H D K" arm="cavalry"/>
  <type letters="A B C E" arm="artillery"/>

  <!-- What rests on a guess is an estimate, and gives "review" at most. Remove guess="yes" from a bit
       that "hexlint inspect OLD NEW" has confirmed. -->
  <bit number="9" means="fixed" guess="yes"/>
  <bit number="12" means="disordered" guess="yes"/>
  <bit number="18" means="column" guess="yes"/>
  <bit number="22" means="harmless" guess="yes"/>
  <bit number="23" means="skirmisher" guess="yes"/>
  <bit number="25" means="harmless" guess="yes"/>
  <bit number="27" means="harmless" guess="yes"/>

  <!-- The order of battle counts in steps of 25 men. That scenarios and saves do too is a guess. -->
  <strength men-per-point="25" guess="yes"/>

  <!-- By players' accounts, twilight here comes before the dusk of the .pdt file. -->
  <night starts="dusk"/>
</profile>
