<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="trench" game="trench">
  <title>Solo trench assault</title>
  <description>
    The solo rules for an assault on a trench line in the First World War. "hexlint solo" plays the defence by the
    definitions of this set, and its rules audit a record by the same ones. The readings are model-made, and the
    author has not confirmed them.
  </description>

  <setting name="strength_levels" type="number">How many levels of strength are dealt. The book gives no number.</setting>
  <setting name="last_entry" type="number">The last period in which aircraft may enter. The book gives none.</setting>
  <setting name="template_cm" type="number">The length of the artillery template. It belongs to the base game.</setting>
  <setting name="mortar_shots" value="3">After this many shots a mortar is placed.</setting>
  <setting name="crossing_reveals_whole_front" value="yes">A crossing places the lines of every sector. If not, only those of its own.</setting>
  <setting name="second_line_waits" value="yes">Second-line units that cannot fire before a crossing open fire only in the period after it.</setting>
  <setting name="barrage_cm" value="60">How far from the first line a fixed barrage falls.</setting>
  <setting name="barrage_periods" value="4">How long it lasts, from the period in which the wire is reached.</setting>
  <setting name="open_fire_periods" value="5">How long open fire lasts, from period 1.</setting>
  <setting name="nearest_cm" value="40">How near to the first line open fire may come.</setting>
</ruleset>
