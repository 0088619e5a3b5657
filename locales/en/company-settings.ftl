resource-company = Companies
resource-company-department = Departments
resource-company-department-add = Add a department
resource-company-role = Roles
resource-company-role-add = Add a role
resource-company-member = Agents
resource-company-member-add = Hire
resource-company-context = Context
resource-company-context-add = Add context
resource-company-rule = Rules
resource-company-rule-add = Add a rule
resource-company-routine = Agents’ routines
resource-company-routine-add = Add a routine
resource-company-hours = Working hours
resource-company-account = Accounts
resource-company-account-add = Add an account
resource-company-partner = Partners
resource-company-partner-add = Share with someone
company-which = You have more than one company. Say which one.
company-exists = There is one already. Open it to change it.
company-fixed = That part can’t be changed. Remove this one and add another.
company-goes-too = “{ $name }” is removed with it.
company-tier =
    { $scope ->
        [company] The whole company
        [department] Department: { $name }
        [role] Role: { $name }
       *[member] { $name }
    }

## The company

company-name = Name
company-industry = Industry
company-mission = Mission
company-disclosure = AI disclosure
company-disclosure-usual = Made with the help of AI.
company-zone = Time zone
company-zone-hint = Write one such as Europe/Lisbon.
company-no-zone = “{ $zone }” is not a time zone. Write one such as Europe/Lisbon.
company-day-limit = Daily limit
company-month-limit = Monthly limit
company-no-limit = No limit
company-on-limit = At a limit
company-on-limit-pause = Agents stop at the limit
company-on-limit-warn = Only tell me
company-count-subscription = Count subscription work
company-sideways = Tasks within a department
company-delete-warning = Its work stops, and its agents, tasks, memory and accounts are deleted. Export it first to keep its structure.

## Departments, roles and members

company-colour = Colour
company-colour-name =
    { $place ->
        [1] Blue
        [2] Orange
        [3] Green
        [4] Purple
        [5] Pink
        [6] Teal
        [7] Gold
       *[8] Red
    }
company-left-without = Left without a department: { $names }.
company-title = Title
company-function = What it is for
company-responsibilities = Responsibilities
company-deliverables = Deliverables
company-tools = Tools
company-models = Models
company-models-hint = Write each as provider/model, with commas between.
company-models-beyond = An agent can only have models that its role has: { $models }.
company-no-tool = Agents have no tool named { $name }.
company-account-kinds = Accounts it needs
company-role-in-use = This role is held by { $names }. Give them another role, or remove them, first.
company-on-committee = { $name } sits on a committee. Change who decides there first, under Autonomy, Decision levels or Memory.
company-role-first = There are no roles yet. Add one under Team first.
company-role = Role
company-department = Department
company-boss = Reports to
company-avatar = Avatar
company-avatar-hint = Write an emoji or a letter.
company-persona = Personality
company-as-role = Those of its role
company-salary = Monthly salary
company-dismiss-warning = Its work stops, and its own accounts are deleted.

## Context and rules

company-applies = Applies to
company-body = Text
company-rules-about = The most specific rule wins: a member’s, then its role’s, its department’s and the company’s. None goes past the house’s rules.
company-exception = Exception: “{ $rule }” goes against “{ $against }”.
company-exception-new = { $exception } Confirm to save it as one.

## Hours and routines

company-hours-of = Working hours of { $name }
company-hours-are = { $days }, { $from } to { $to }
company-always = Always
company-days = Days
company-from = From
company-to = Until
company-time-hint = Write a time in the company’s zone, such as 09:00.
company-agent = Agent
company-instructions = Instructions
company-schedule = Schedule
company-schedule-hint = Pick one, or write a cron such as 30 9 * * 1-5.
company-run-limit = Limit for one run
company-run-limit-usual = The usual $0.50

## Accounts

company-own-accounts = Own accounts
company-own-accounts-about = Only this agent uses these. It never uses your accounts, or another agent’s.
company-shared-accounts = Shared accounts
company-shared-accounts-about = An agent uses its own account first, and one of these only if you let it read or act.
company-given =
    { $access ->
        [read] It may read with the company’s { $account } account.
       *[act] It may act with the company’s { $account } account.
    }
company-holder = Whose
company-service = Service
company-nature = Kind of account
company-nature-hint = A service’s account is a bot or an app. A machine’s is a login made for automation.
company-nature-service = A service’s
company-nature-machine = A machine’s
company-nature-brand = The brand’s
company-nature-person = A real person’s
company-nature-needed = Say what kind of account it is: a service’s, a machine’s, the brand’s or a real person’s.
company-nature-ask = { $name } now has a { $service } account. What kind of account is it?
company-terms = The terms of { $service } may not let an agent use this kind of account, and it could be suspended. Safer: { $instead }.
company-may-read = May read
company-may-act = May act
company-own-account = An agent’s own account can’t be shared. Add it to the company’s accounts instead.
company-connected = Connected.
company-not-connected = Not connected yet.
company-connect = Connect
company-reconnect = Connect again

## Partners

company-partner = Person
company-no-partner = A partner must be another member of the house. The owner invites them from /people.
company-share = They may
company-share-view = View
company-share-approve = Approve
company-share-configure = Configure
company-share-view-means = They see the company and its work, and change nothing.
company-share-approve-means = They see the company, and are sent its agents’ questions, approvals and briefs to answer.
company-share-configure-means = They can change everything, and what it spends comes from your limit. Only you can delete or share it.
