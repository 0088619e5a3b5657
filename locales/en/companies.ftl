command-companies = Your companies of agents
purpose-company-design = Proposing companies

## Starting one

company-new = New company
company-new-about = A company is a team of agents with you as its CEO. It costs nothing until it has work.
company-from-template = From a template
company-from-description = Describe it
company-from-nothing = Blank
company-from-file = Import a file
company-propose-this = Propose one for this
company-pick-template = Pick a template. You will see it before anything is created.
company-describe-ask = What does the company do? Say who it serves and what work comes up regularly.
company-describe-started = I’m drawing up a proposal.
company-ask-name = What is the company called?
company-ask-industry = What is its industry?
company-ask-mission = What is its mission?
company-skip = Skip
company-import-how = Send me the .company.yaml file here. You will see what is in it before anything is created.
company-exported = Whoever imports this file becomes its CEO. It holds no accounts, partners, tasks or memory.
company-proposal = Create “{ $name }”?
company-proposal-note = Nothing is created until you say so, and you can change all of it afterwards.
company-create = Create this company
company-a-day = Up to { $usd } a day
company-a-month = Up to { $usd } a month
company-within-yours = It has no limit of its own, and spends within yours.
company-roles-and-tools = Roles and their tools
company-pack-messages = messages
company-pack-web = web pages
company-pack-browser = a browser
company-pack-code = running programs
company-pack-coding = coding
company-pack-media = voice and video
company-pack-publishing = publishing
company-pack-company = teamwork
company-pack-costs = costs
company-delegated = Decided without you
company-left-out = Left out, since agents can’t do it here
company-accounts-to-change = Accounts to change in its roles before its agents can work
company-models-to-change = Models to change before its agents can work
company-lowered = I lowered its daily limit to your own, { $limit }.

## Cards

company-part-team = Team
company-part-work = Work
company-part-knowledge = Knowledge
company-part-governance = Governance
company-part-output = Output
company-on-duty = Working
company-off-duty = Off duty until { $time }
company-paused = Paused
company-paused-with = Paused with { $name }
company-free = Free for work
company-agents =
    { $count ->
        [one] 1 agent
       *[other] { $count } agents
    }
company-at-work = { $count } at work
company-waiting = { $count } waiting
company-working-on = Working on: { $title }
company-waits-for = Waits for an account: { $accounts }
company-spent = This month: { $spent }
company-spent-of = This month: { $spent } of { $limit }
company-reports-to = reports to { $boss }
company-nobody = No agents yet. Add a role, then hire for it.
company-pause = Pause
company-resume = Resume
company-edit = Edit
company-export = Export
company-delete = Delete

## What an agent receives

company-receives = What this agent receives
company-brief-of = { $name }’s brief
company-brief-attached = It is long, so it is in the file.
company-tools-now = What each tool would do now
company-tools-note = A rule about words, hosts or amounts may decide a particular call differently.
company-tool-absent = Not available here
company-decided-by = decided by { $decider }
company-by-rule = rule “{ $rule }”
company-by-house = a rule of the house
company-by-level = decision level { $level }
company-by-always = this always asks a person
company-lacks-account = needs an account: { $account }
company-decider-person = the CEO
company-decider-self = the agent itself
company-decider-boss = its boss
company-decider-head = the head of its department
company-decider-model = a model
company-decider-committee = a committee
company-decider-cascade = a cascade of deciders
company-decider-jev = Jev
company-decider-laya = Laya

## The org chart

company-chart = Org chart
company-chart-of = The org chart of { $name }.
company-chart-partial = Only the top of it fits in a picture. The page has everyone.
company-chart-open = Open the page
company-legend-working = Working now
company-legend-waiting = Work waiting
company-legend-missing = An account is missing
company-moved = { $name } now reports to { $boss }.
company-page-charts = Org charts
company-page-none = None yet. Start one in chat, with /companies.
company-page-lead = To change a boss, drag one card onto another, or use the form below.
company-page-change-boss = Change a boss
company-page-move = Move

## Files

company-cli = check company files
company-cli-check = validate a company file
company-cli-file = a .company.yaml file
company-cli-valid = “{ $name }” is valid, with { $agents }.
company-file-refused =
    I can’t use { $file }.
    { $cause }
company-file-line = Line { $line }, { $cause }
company-file-large = It is over { $most } MB. Shorten its contexts.
company-file-crowded = It has far more entries than a company can hold. Remove what doesn’t belong.
company-file-not-text = It is not UTF-8 text. Save it as UTF-8.
company-file-not-yaml = not valid YAML: { $cause }
company-file-not-company = It is not a company file, which starts with “format: 1” and a name.
company-file-deep = nested more than { $most } levels deep. Flatten it.
company-file-aliases = too many aliases: there can be { $most }, and none inside what another repeats. Write the values out.
company-file-no-anchor = the alias *{ $name } has no anchor before it. Put the text in quotes if it is not an alias.
company-file-documents = “---” starts a second document. A file holds one company, so remove it and what follows.
company-file-twice = “{ $name }” is written twice. Keep one.
