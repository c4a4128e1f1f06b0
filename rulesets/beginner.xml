<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="beginner" game="hex">
  <title>The Battleground club's level for newcomers</title>
  <description>
    There are no house rules at this level: what the game program lets a player do is allowed. Only the
    record's consistency is checked.
  </description>
</ruleset>
