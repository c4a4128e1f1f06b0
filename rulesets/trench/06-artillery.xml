<topic>
  <rule id="mode" name="die-picks-the-mode" on="mode">
    <title>A die picks a fixed barrage or open fire</title>
    <violation that="the mode is given for the first time, and is not the one that the die picks">
      stated_mode is none and mode is not mode_for(mode_die)
    </violation>
    <excuse because="the die on the line gives it, but is not the seed's">mode_rolled_by_hand</excuse>
    <review because="the book does not say whether the die may be rolled again"
            that="the record gave another mode before">
      stated_mode is not none and mode is not stated_mode
    </review>
    <against>batteries</against>
    <message>
      The off-table artillery's mode is "{mode}", and {if stated_mode is none then 'its die gives' else 'it was'} "{fire_mode}"
    </message>
    <explanation>1 to 3 is a fixed barrage, and 4 to 6 open fire. One die is rolled for the whole defence.</explanation>
    <example expect="violation" title="a 4 is open fire">
      period 1
      mode fixed die=4
    </example>
    <example expect="silent" title="a 3 is a barrage">
      period 1
      mode fixed die=3
    </example>
  </rule>

  <rule id="bombarded" name="every-attacked-sector">
    <title>Off-table artillery fires on every attacked sector, in the periods of its mode</title>
    <check on="bombard">
      <when that="the artillery's mode is not known to be wrong">mode_is_sound</when>
      <violation that="the sector has never been attacked, or this is not one of the periods of that mode">
        named_sector.attacked_in is none or not guns_fire_now
      </violation>
      <against>batteries</against>
      <mark>named_sector</mark>
      <message>
        The off-table artillery fires on {named_sector} {if named_sector.attacked_in is none then 'before it is attacked'
        else 'outside the periods of its mode'}
      </message>
    </check>
    <check on="period-end">
      <each>target in all_sectors</each>
      <when that="the period has no finding for a solo phase that was left out">not skip_is_reported</when>
      <when that="the artillery's mode is not known to be wrong">mode_is_sound</when>
      <violation that="the sector has attackers, and off-table artillery that is due to fire in this period has not
                       fired on it">
        target.bombardment_due
      </violation>
      <review because="its attackers had gone by the period's end"
              that="it had attackers earlier in the period, and off-table artillery that is due to fire has not fired
                    on it">
        target.was_exposed and has_batteries and target.bombarded_in is not period and guns_fire_now
      </review>
      <against>batteries</against>
      <mark>target</mark>
      <message>The off-table artillery does not fire on {target}, which is attacked in period {period}</message>
    </check>
    <explanation>
      A fixed barrage lasts 4 periods, the first being that in which an attacker reaches the wire anywhere. Open fire
      lasts from period 1 to period 5.
    </explanation>
    <example expect="violation" title="a barrage before the wire is reached">
      period 1
      attack a 7
      mode fixed die=1
      bombard 7 cm=60 marker=a
    </example>
    <example expect="violation" title="one of two sectors is spared">
      unit heavy Central off_table
      period 1
      attack a 7 cm=90
      attack b 8 cm=90
      mode open die=6
      bombard 7 cm=90 marker=a
      period 2
    </example>
    <example expect="silent" title="from the wire on">
      unit heavy Central off_table
      period 1
      attack a 7
      solo
      mode fixed die=1
      period 2
      reach a
      bombard 7 cm=60 marker=a
      period 3
    </example>
  </rule>

  <pattern name="sound-bombardment">
    <when that="the mode is not known to be wrong, this is one of its periods, and the sector has attackers">
      mode_is_sound and named_sector.attacked and guns_fire_now
    </when>
    <against>batteries</against>
    <mark>named_sector</mark>
  </pattern>

  <rule id="marker" name="marker-on-the-foremost" on="bombard">
    <title>The marker goes on the foremost attacker</title>
    <use pattern="sound-bombardment"/>
    <when that="the record names the marked unit, or the sector has several attackers">
      stated('marker') or (count unit in named_sector.attackers) is over 1
    </when>
    <violation that="the marked unit is no attacker in that sector">
      marker is not in named_sector.attackers
    </violation>
    <violation that="another attacker there is ahead of the marked one">
      any unit in named_sector.attackers where unit.ahead_of(marker)
    </violation>
    <with>marker</with>
    <message>The marker in {named_sector} is on {marker}, and the foremost attacker there is {named_sector.foremost}</message>
    <explanation>Each sector has its own marker. Of units that are level, any will do.</explanation>
    <example expect="violation" title="on the second wave">
      period 1
      attack a 7 cm=90
      attack b 7 cm=110
      mode open die=6
      bombard 7 cm=90 marker=b
    </example>
    <example expect="silent" title="on the first">
      period 1
      attack a 7 cm=90
      attack b 7 cm=110
      mode open die=6
      bombard 7 cm=90 marker=a
    </example>
  </rule>

  <rule id="range" name="where-the-fire-falls" on="bombard">
    <title>A barrage falls at 60 cm; open fire steps back by the template, to 40 cm</title>
    <use pattern="sound-bombardment"/>
    <violation that="the fire falls at another distance than is due">
      cm is not named_sector.range_due and cm is not named_sector.planned_range
    </violation>
    <excuse because="the book can be read to put the fire on the foremost attacker anew in each period">
      fire_mode is open and (any unit in named_sector.attackers where unit.last_cm is not none
        and cm is greatest(nearest_cm, unit.last_cm) and not surely(unit is not named_sector.foremost))
    </excuse>
    <message>The fire on {named_sector} falls {cm} cm from the first line, and is due at {named_sector.range_due} cm</message>
    <measured>{cm} cm</measured>
    <limit>{named_sector.range_due} cm due</limit>
    <explanation>
      Open fire begins on the foremost attacker of a sector, and in each later period comes nearer to the first line by
      the template's length, until it stands at the nearest distance.
    </explanation>
    <example expect="violation" title="a barrage at 50 cm">
      period 1
      attack a 7
      reach a
      mode fixed die=2
      bombard 7 cm=50 marker=a
    </example>
    <example expect="violation" title="a step too far">
      period 1
      attack a 7 cm=50
      mode open die=5
      bombard 7 cm=50 marker=a
      period 2
      bombard 7 cm=35 marker=a
    </example>
    <example expect="review" title="it follows the attacker">
      period 1
      attack a 7 cm=100
      mode open die=5
      bombard 7 cm=100 marker=a
      period 2
      attack a 7 cm=70
      bombard 7 cm=70 marker=a
    </example>
    <example expect="silent" title="65, 50, 40">
      period 1
      attack a 7 cm=65
      mode open die=5
      bombard 7 cm=65 marker=a
      period 2
      bombard 7 cm=50 marker=a
      period 3
      bombard 7 cm=40 marker=a
    </example>
  </rule>
</topic>
