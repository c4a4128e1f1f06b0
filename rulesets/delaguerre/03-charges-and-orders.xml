<topic>
  <rule id="may-charge" name="who-may-charge-whom" on="melee intercept">
    <title>Only some formations may charge</title>
    <violation that="a unit of the attacker's kind and formation may not charge one of the defender's">
      not may_charge(actor.posture, target.posture)
    </violation>
    <excuse because="the book does not say who may intercept a beaten unit">verb is intercept</excuse>
    <against>actor</against>
    <with>target</with>
    <message>{actor} charges {target}, but {actor.posture.in_words} may not charge {target.posture.in_words}</message>
    <explanation>
      Section 2.2. A line may charge any infantry and guns, and open order only guns. A square and a gun's crew never
      charge. Cavalry may charge anything.
    </explanation>
    <example expect="violation" title="open order charges a line">melee 10:00 bs rp result=lost</example>
    <example expect="violation" title="a square charges">
      form 10:00 bp square
      melee 10:01 bp rg result=won
    </example>
    <example expect="silent" title="open order charges a gun">melee 10:00 bs rg result=won</example>
  </rule>

  <rule id="square-routs" name="line-routs-a-square" on="stand">
    <title>A square that a line reaches routs</title>
    <each that="the unit stays on the field, and the record has its sheet">unit in actors where unit.has_sheet</each>
    <violation that="a line has reached it while it was in square">unit.square_broken</violation>
    <message>{unit} was in square when a line reached it, but the sheet has no rout</message>
    <explanation>Section 2.2. No numbers are drawn, and neither unit takes a loss.</explanation>
    <example expect="violation" title="it stays">
      form 10:00 rp square
      melee 10:05 bp rp
    </example>
    <example expect="silent" title="it routs">
      form 10:00 rp square
      melee 10:05 bp rp
      rout 10:05 rp
    </example>
  </rule>

  <rule id="order" name="orders-are-complete" on="order">
    <title>An order says all that its kind needs</title>
    <each>unit in actors</each>
    <let name="names_goal">stated('place') or stated('target')</let>
    <let name="gap">
      if unit.task is one of (attack, charge) then (if names_goal then none else 'names no target')
      else if not names_goal and not stated('paces') then 'names no distance and no place'
      else if unit.task is advance and unit.contact is none then 'does not say what to do on meeting the enemy'
      else if unit.task is retreat and unit.manner is none then 'does not say whether fighting or hasty'
      else none
    </let>
    <violation that="the order lacks the target, distance, place or conduct that its kind needs">
      gap is not none
    </violation>
    <message>The order to {unit.task} that {unit} is given {gap}</message>
    <explanation>
      Section 4.1. An advance names a distance or a place, and what to do on meeting the enemy. A retreat names a
      distance or a place, and whether it is fighting or hasty. An attack and a charge name a unit or a position.
    </explanation>
    <example expect="violation" title="an advance with no word on the enemy">order 10:00 bp advance paces=100</example>
    <example expect="violation" title="a retreat to nowhere">order 10:00 bp retreat manner=hasty</example>
    <example expect="violation" title="a retreat in no manner">order 10:00 bp retreat paces=50</example>
    <example expect="violation" title="an attack on nothing">order 10:00 bp attack</example>
    <example expect="silent" title="complete orders">
      order 10:00 bp advance place="the mill" contact=attack
      order 10:10 bp attack place="the mill"
      order 10:20 bp retreat paces=50 manner=fighting
    </example>
  </rule>

  <rule id="order-heard" name="spoken-orders-are-heard" on="order">
    <title>The umpire hears a spoken order</title>
    <each>unit in actors</each>
    <violation that="the order is spoken, and the umpire did not hear it">spoken and not heard</violation>
    <message>The umpire of {unit} did not hear its spoken order</message>
    <explanation>Section 4.2. An order comes in writing by a runner, or by word of mouth within the umpire's hearing.</explanation>
    <example expect="violation" title="unheard">order 10:00 bp attack target=rp spoken heard=no</example>
    <example expect="unknown" title="the sheet does not say">order 10:00 bp attack target=rp spoken</example>
    <example expect="silent" title="heard">order 10:00 bp attack target=rp spoken heard=yes</example>
  </rule>

  <rule id="disobedience" name="orders-are-obeyed" on="order-end">
    <title>A unit keeps to its order</title>
    <each that="the unit's order ends, and its umpire has noted no disobedience under it">
      unit in actors where not unit.disobeyed
    </each>
    <let name="sign">
      if unit.melees_begun is over 0 and unit.task is not charge and unit.contact is not charge then 'went into a melee'
      else if unit.times_fired is over 0 and unit.manner is hasty then 'stopped to fire in a hasty retreat'
      else if unit.task is charge and not unit.met_target and unit.status is fighting
        and (unit.target is none or unit.target.status is fighting) then 'never came to a melee'
      else none
    </let>
    <review because="disobedience is the umpire's call, and the sheet notes none"
            that="it began a melee unordered, fired in a hasty retreat, or never made the charge that it was ordered
                  to">
      sign is not none
    </review>
    <message>{unit} was ordered to {unit.task}, and {sign}</message>
    <explanation>
      Sections 4.1 and 4.2. An attack permits no melee, and a charge requires one. Disobedience that the umpire notes
      is scored and is no finding; where only the events suggest it, a person decides.
    </explanation>
    <example expect="review" title="a melee under an order to attack">
      order 10:00 bp attack target=rp
      melee 10:05 bp rp result=won
    </example>
    <example expect="review" title="a charge that never goes in">
      order 10:00 bp charge target=rp
      volley 10:05 bp rp
    </example>
    <example expect="silent" title="the umpire has noted it">
      order 10:00 bp attack target=rp
      melee 10:05 bp rp result=won
      disobey 10:06 bp
    </example>
  </rule>
</topic>
