<topic>
  <rule id="A2.0.1" name="enfilade" on="fire">
    <title>Enfilade gives +1, from 4 inches on</title>
    <violation that="the fire has another modifier for enfilade than is due">enfilade_differs</violation>
    <use pattern="fire-modifiers"/>
    <measured>{signed(if fire_itemised then counted('enfilade') else enfilade)} for enfilade</measured>
    <limit>{signed(enfilade_due)} due</limit>
    <explanation>
      Artillery has +1 on the side of a line or the front of a column of march, of infantry or cavalry, at 4 inches or
      more. Against a line, at least half of the gun's front must be beyond the line that extends the target's front.
      The range is the shortest from the gun's front to the target.
    </explanation>
    <example expect="violation" title="a bonus at 3.9 inches">
      set gun at=4.1,10.5
      fire gun line enfilade=+1
    </example>
    <example expect="violation" title="less than half is beyond the front">
      set gun at=3,9.8
      fire gun line enfilade=+1
    </example>
    <example expect="violation" title="the bonus is forgotten">fire gun line enfilade=0</example>
    <example expect="review" title="a bonus at 3.95 inches">
      set gun at=4.05,10.5
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="4 inches, and just half beyond the front">
      set gun at=4,10
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="the head of a column of march">
      unit column Red cavalry at=8,10.5 facing=270 width=1 depth=4 formation=march
      fire gun column enfilade=+1
    </example>
  </rule>

  <rule id="A2.0.2" name="opportunity-fire">
    <title>Opportunity fire is by unlimbered guns, on a unit that moves within 6 inches in their cone</title>
    <check on="fire">
      <when that="the shot is marked as opportunity fire">opportunity</when>
      <violation that="the firer is not unlimbered artillery">not actor.may_snap</violation>
      <against>actor</against>
      <with>target</with>
      <message>{actor} uses opportunity fire, but is {if actor.arm is artillery then 'limbered' else 'no artillery'}</message>
    </check>
    <check on="fire">
      <each that="the unit is the target of opportunity fire by an unlimbered gun, and no point of its move is named">
        unit in [target] where opportunity and actor.may_snap and not stated('at')
      </each>
      <violation that="it has not moved in this phase">not unit.moved</violation>
      <excuse because="it has moved or attacked earlier in this turn">unit.stirred</excuse>
      <excuse on="move" until="phase" because="its move is recorded only after the fire">unit.moved</excuse>
      <against>actor</against>
      <with>unit</with>
      <message>{actor} uses opportunity fire on {unit}, which has not moved in this phase</message>
    </check>
    <check on="fire">
      <when that="an unlimbered gun uses opportunity fire on a unit that moves">
        opportunity and actor.may_snap and (target.moved or stated('at'))
      </when>
      <when that="the target does not come within the range of such fire inside the gun's cone">not in_reach</when>
      <violation that="it does not come within that distance of the cone either">not near_cone</violation>
      <review because="the addendum can also mean within that distance of the cone"
              that="it comes within that distance of the cone">
        near_cone
      </review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} uses opportunity fire on {target}, which {if not shot_is_measured then 'is at ' else if distance_in_cone is none then 'stays outside its cone by ' else 'comes no nearer in its cone than '}{if not shot_is_measured then range_in_words else inches(if distance_in_cone is none then distance_to_cone else distance_in_cone)}{if shot_is_measured or not surely(not cone) then '' else ', outside its cone'}; the limit is {inches(opportunity_range)} inside the cone</message>
      <let name="way">if shot_is_measured then distance_in_cone else range</let>
      <measured>{if surely(way is over opportunity_range) then inches(way) else none}</measured>
      <limit>at most {inches(opportunity_range)}, inside the cone</limit>
    </check>
    <check on="fire">
      <when that="it is a movement or reaction phase of the target's side">
        phase is one of (movement, reaction) and phasing_side is target.side
      </when>
      <when that="the shot does not carry the modifier of opportunity fire in place of the mark">
        not priced_as_opportunity
      </when>
      <review because="a fire phase may be missing from the record"
              that="an unlimbered gun fires on a unit that has moved in this phase, and the shot is not marked as
                    opportunity fire">
        could_be_opportunity
      </review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} fires while {target} is moving, but the line is not marked "opportunity"</message>
    </check>
    <explanation>
      The cone opens from the ends of the gun's front, by 45 degrees on each side; the addendum gives no angle. Any
      part of the target counts, anywhere on its way in this phase, unless the line says where it was. The text can
      also mean within 6 inches of the cone, so fire that is legal only in that reading is for review.
    </explanation>
    <example expect="violation" title="limbered">
      set gun formation=limbered
      move line 10,9
      fire gun line opportunity
    </example>
    <example expect="violation" title="the target stands still">fire gun line opportunity</example>
    <example expect="violation" title="far behind the gun">
      set gun at=1,10.5 facing=270
      move line 10,9.5
      fire gun line opportunity
    </example>
    <example expect="review" title="in the cone at 7 inches">
      set gun at=1,10.5
      move line 10,9.5
      fire gun line opportunity
    </example>
    <example expect="review" title="the move is written after the fire">
      fire gun line opportunity
      move line 10,9
    </example>
    <example expect="silent" title="it crosses the cone at 6 inches">
      set gun at=2,10.5
      set line at=10,30
      move line 10,-10
      fire gun line opportunity
    </example>
  </rule>

  <rule id="A2.0.2.1" name="opportunity-penalty" on="fire">
    <title>Opportunity fire has -1, and so has the gun's next fire</title>
    <when that="the shot is no opportunity fire by a unit that may not use it">
      not (opportunity and not actor.may_snap)
    </when>
    <violation that="it has another penalty for opportunity fire, now or earlier, than is due">
      penalty_differs
    </violation>
    <excuse because="it may be opportunity fire that is not marked so">surely(priced_as_opportunity)</excuse>
    <use pattern="fire-modifiers"/>
    <measured>{signed(if fire_itemised then counted('penalty') else penalty)} for opportunity fire</measured>
    <limit>{signed(penalty_due)} due</limit>
    <explanation>
      The gun may still fire in its own fire phase, again at -1. That is taken to be its next ordinary fire in the same
      turn. If it fires once more in that turn, or first in the next with no fire phase of its side between, a penalty
      is for review.
    </explanation>
    <example expect="violation" title="no penalty on the opportunity fire">
      move line 10,9.9
      fire gun line opportunity penalty=0
    </example>
    <example expect="violation" title="none in the fire phase">
      move line 10,10.1
      fire gun line opportunity enfilade=+1 penalty=-1
      phase Blue fire
      fire gun line enfilade=+1
    </example>
    <example expect="silent" title="twice, and not in the next turn">
      move line 10,10.1
      fire gun line opportunity enfilade=+1 penalty=-1
      phase Blue fire
      fire gun line enfilade=+1 penalty=-1
      turn 2
      fire gun line enfilade=+1
    </example>
  </rule>
</topic>
