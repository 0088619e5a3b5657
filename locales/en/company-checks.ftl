company-invalid = { $problems }
company-more = …and { $count } more.
company-missing = This is required.
company-wrong-type =
    This must be { $type ->
        [string] text
        [number] a number
        [int] a whole number
        [boolean] true or false
        [array] a list
       *[other] a group of fields, each written as name: value
    }.
company-wrong-value = “{ $value }” is not one of: { $values }.
company-too-big =
    { $type ->
        [string] This can have at most { $most } characters.
        [array] There can be at most { $most } of these.
       *[other] This can be at most { $most }.
    }
company-too-small = This can’t be less than { $least }.
company-unknown-key = There is no key named { $name } here. Use { $known }.
company-wrong-id = “{ $value }” is not an id. Use up to 40 lower-case letters, digits and dashes.
company-wrong-time = “{ $value }” is not a time. Write one such as 08:30.
company-newer = Format { $format } is newer than this Retinue reads. Update Retinue, then try again.
company-duplicate = The id “{ $id }” is used twice. Give each its own.
company-needs-department = Name a department.
company-needs-role = Name a role.
company-needs-member = Name a member.
company-needs-agent = Name an agent.
company-no-department = There is no department “{ $id }”.
company-no-role = There is no role “{ $id }”.
company-no-member = There is no member “{ $id }”.
company-no-agent = There is no agent “{ $id }”.
company-ceo = The CEO is a person (kind: person) and has no boss.
company-loop = Nobody can report to themselves or to someone below them: { $loop }.
company-whole = What is for the whole company names no department, role or member.
company-hours-empty = Working hours can’t start and end at the same time.
company-certainty = A certainty is at least 0.5 and less than 1.
company-committee = A committee needs two or more different agents.
company-cascade = A cascade needs two or more steps, and none can be a cascade.
company-level-order = Levels are numbered 1, 2, 3… in order.
company-level-top = The CEO decides at the last level.
company-cron = “{ $schedule }” is not a schedule. Write a cron of five fields, such as 0 8 * * 1-5.
company-too-often = An agent’s routine can run at most every 15 minutes.
company-over-limit = A company can’t be given more than its CEO’s own limit of { $limit } a day.
company-too-many = You have { $most } companies, which is the most. Delete one first.
company-not-allowed = This company is shared with you, but not for that. Ask whoever created it.
company-purse = { $name }’s limit
