<topic>
  <rule id="wounded" name="wounded-go-to-the-nearest-base">
    <title>The wounded go to the nearest base</title>
    <check on="wounded">
      <each>unit in [actor]</each>
      <violation that="the wounded are sent to a town where their side has no base">
        goal.side is not unit.side
      </violation>
      <mark>goal</mark>
      <message>{unit} is sent to {goal}, which has {goal.base_in_words}</message>
    </check>
    <check on="wounded">
      <each that="the wounded are sent to a base of their side">unit in [actor] where goal.side is unit.side</each>
      <let name="nearer">each base in unit.side.bases where unit.km_to_town(base) is under unit.km_to_town(goal)</let>
      <violation that="another base of their side is nearer">any base in nearer</violation>
      <excuse because="a base that is cut off or being destroyed may be passed over">no base in nearer where base.working and not base.is_doomed</excuse>
      <excuse because="they may have been sent before their unit marched; name the battle to measure from there">
        not stated('battle') and source.deed is move and source.deed_day is day
      </excuse>
      <mark>[goal, nearer]</mark>
      <message>
        {unit} is sent {unit.km_to_town(goal)} km to {goal}, but the way to the nearest base is
        {min unit.km_to_town(base) for base in unit.side.bases} km; nearer are: {nearer}
      </message>
      <measured>{unit.km_to_town(goal)} km</measured>
      <limit>at most {min unit.km_to_town(base) for base in unit.side.bases} km</limit>
    </check>
    <check on="admit">
      <each>unit in actors</each>
      <violation that="their side has no base in the town that takes them in, unless that was reported when they were
                       sent there">
        town.side is not unit.side and (town is not unit.destination or unit.was_sent_to_base)
      </violation>
      <review because="the journal gives no reason"
              that="they are taken in elsewhere, though their side still has its base where they were bound">
        town is not unit.destination and unit.destination.side is unit.side
      </review>
      <mark>town</mark>
      <message>{unit}, bound for {unit.destination}, is taken in at {town}, which has {town.base_in_words}</message>
    </check>
    <explanation>
      If their base is lost while they are on the way, they may go to any other.
    </explanation>
    <example expect="violation" title="past a nearer base">
      day 1812-07-02
      wounded w guards men=300 to=Warsaw
    </example>
    <example expect="violation" title="to a town without one">
      day 1812-07-02
      wounded w guards men=300 to=Birch
      admit w Birch
    </example>
    <example expect="silent" title="to the nearest">
      day 1812-07-02
      wounded w guards men=300 to=Ash
      admit w Ash
    </example>
  </rule>

  <rule id="hospital" name="men-in-a-hospital">
    <title>A hospital holds those who came to it, moves only to another base, and falls with its own</title>
    <check on="status">
      <when that="the line gives the men in the hospital">stated('hospital')</when>
      <violation that="that differs by more than rounding from the journal's number, even allowing for an earlier
                       slip">
        differs(hospital, town.hospital) and differs(hospital, town.hospital + town.hospital_slip)
      </violation>
      <excuse because="its own side has given up the base">town.hospital is over 0 and town.side is none</excuse>
      <mark>town</mark>
      <message>The hospital of {town} is given {hospital} men, but the journal so far makes it {town.hospital}</message>
      <measured>{hospital|man|men}</measured>
      <limit>{town.hospital|man|men} due</limit>
    </check>
    <check on="evacuate">
      <each>unit in actors</each>
      <violation that="the hospital moves to its own town, or to one where its side has no base">
        goal.side is not unit.side or goal is town
      </violation>
      <mark>[town, goal]</mark>
      <message>A hospital moves to another base of its side, but {unit} goes from {town} to {goal}, which has {goal.base_in_words}</message>
    </check>
    <check on="evacuate">
      <each>unit in actors</each>
      <violation that="the convoy takes more men than its side has in that hospital">
        unit.men is over own_patients + greatest(0, town.hospital_slip)
      </violation>
      <mark>town</mark>
      <message>{unit} takes {unit.men} men from the hospital of {town}, where its side has {own_patients}</message>
      <measured>{unit.men|man|men}</measured>
      <limit>at most {own_patients|man|men}</limit>
    </check>
    <explanation>
      It is lost when the enemy captures or destroys its base, or takes the town by siege. A difference that later
      lines only carry on is reported once.
    </explanation>
    <example expect="violation" title="it outlives its base">
      day 1812-07-02
      move lancers Ash
      capture lancers Ash levels=1
      status Ash hospital=1000
    </example>
    <example expect="violation" title="moved to an empty town">
      day 1812-07-02
      evacuate w French Ash to=Birch
    </example>
    <example expect="violation" title="more than it holds">
      day 1812-07-02
      evacuate w French Ash to=Warsaw men=1200
    </example>
    <example expect="silent" title="moved to a base">
      day 1812-07-02
      evacuate w French Ash to=Warsaw
      day 1812-07-05
      admit w Warsaw
      status Warsaw hospital=1000
    </example>
  </rule>

  <rule id="muster" name="hospital-forms-a-unit">
    <title>On the first of each month a share of each hospital forms a unit</title>
    <check on="muster">
      <each>unit in actors</each>
      <violation that="it is not the month's day of muster, or the hospital has already formed a unit today">
        not muster_is_today or town.muster_day is day
      </violation>
      <mark>town</mark>
      <message>
        {town} forms {if town.muster_day is day then 'a second unit' else 'a unit'} on day {day_of_month} of the month;
        a hospital forms one, on day {muster_date}
      </message>
      <measured>day {if muster_is_today then none else day_of_month} of the month</measured>
      <limit>day {if muster_is_today then none else muster_date} due</limit>
    </check>
    <check on="muster">
      <each that="the line gives the men of the new unit, and it is the hospital's first today">
        unit in actors where stated('men') and town.muster_day is not day
      </each>
      <violation that="the hospital is not of its side, or the men differ by more than rounding from the hospital's
                       share">
        town.hospital_side is not unit.side or (differs(men, town.hospital * muster_share)
          and differs(men, town.hospital_at_dawn * muster_share) and differs(men, (town.hospital + town.hospital_slip) * muster_share))
      </violation>
      <mark>town</mark>
      <message>{unit} is formed with {men} men, but {own_patients} in the hospital x {muster_share} = {floor(own_patients * muster_share)}</message>
      <measured>{men|man|men}</measured>
      <limit>{floor(own_patients * muster_share)|man|men} due</limit>
    </check>
    <check on="month">
      <review because="the journal may have left it out"
              that="the hospital had men enough on the day of muster, and formed no unit">
        town.unmustered * muster_share is at least 1
      </review>
      <mark>town</mark>
      <message>The hospital of {town} forms no unit this month; {town.unmustered} x {muster_share} = {floor(town.unmustered * muster_share)} men are due</message>
      <measured>0 men</measured>
      <limit>{floor(town.unmustered * muster_share)|man|men} due</limit>
    </check>
    <check on="muster">
      <each that="the line does not give the men of the new unit, and it is the hospital's first today">
        unit in actors where not stated('men') and town.muster_day is not day
      </each>
      <violation that="its side has nobody in that hospital">
        own_patients + town.hospital_slip is at most 0
      </violation>
      <mark>town</mark>
      <message>{unit} is formed in {town}, where its side has nobody in hospital</message>
    </check>
    <explanation>
      Wounded who come in on that day may be counted or not.
    </explanation>
    <example expect="violation" title="a quarter">
      day 1812-08-01
      muster m French Ash men=250
    </example>
    <example expect="violation" title="a day late">
      day 1812-07-31
      day 1812-08-02
      muster m French Ash men=200
    </example>
    <example expect="review" title="forgotten">
      day 1812-07-31
      day 1812-08-02
    </example>
    <example expect="silent" title="a fifth">
      day 1812-08-01
      muster m French Ash men=200
    </example>
  </rule>
</topic>
