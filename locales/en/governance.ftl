purpose-vote = Votes and opinions
approval-why = Why?
approval-softened = A rule has it done in a way that can be undone.

governance-level = Level { $level }
governance-level-named = Level { $level }, { $name }
governance-level-decides =
    { $who ->
        [self] the agent itself
        [boss] its boss
        [head] the head of its department
       *[ceo] the CEO
    }
governance-level-lowest = When nothing takes it higher, { $who } decides.
governance-level-when = When { $triggers }, { $who } decides.
governance-level-untriggered = It has no triggers yet. Here { $who } decides.
governance-level-opinions = The bosses give their opinions first.
governance-either = { $first }, or { $second }
governance-trigger-amount = it is over { $usd }
governance-trigger-risk =
    { $risk ->
        [read] it does anything at all
        [notify] it does more than read
        [reversible] it changes something
       *[irreversible] it can’t be undone
    }
governance-trigger-public = it is public
governance-trigger-kinds = it is about { $kinds }
governance-trigger-words = it mentions { $words }
governance-operational = Operational
governance-tactical = Tactical
governance-managerial = Managerial
governance-strategic = Strategic

resource-company-level = Decision levels
resource-company-level-add = Add a level
resource-company-deciding = Defaults
resource-company-autonomy = Autonomy
resource-company-autonomy-add = Add a line
governance-level-count =
    { $count ->
        [0] No decision levels yet.
        [one] 1 decision level.
       *[other] { $count } decision levels.
    }
governance-levels-about = The highest level reached is the least it takes. What asks first goes to the CEO, unless Autonomy or Defaults hands it down.
governance-levels-none = Levels say which decisions go up to whom. The suggested ones are operational, tactical, managerial and strategic.
governance-use-suggested = Use the four suggested
governance-has-levels = This company has levels already. Edit them under Decision levels.
governance-decider = Who decides
governance-over = An amount over
governance-public = Public
governance-kinds = Kinds
governance-kinds-hint = Type them with commas, such as: price, contract, hiring
governance-words = Words
governance-route = How questions arrive
governance-route-direct = Directly
governance-route-opinions = With the bosses’ opinions
governance-place = Place
governance-unsure = Check questions
governance-unsure-off = No check
governance-unsure-hint = How sure must the judge be that a question is not the CEO’s? If it is less sure, the question goes to the top.
governance-earn-after = Approvals to earn autonomy
governance-earn-off = Never suggest autonomy

governance-judge = { $name }, when { $percent }% sure
governance-model = the model { $model }
governance-committee = a majority of { $names }
governance-committee-all = { $names }, all agreeing
governance-then = { $before }, then { $next }
governance-certainty = Certainty
governance-which-model = Model
governance-usual-model = The usual model
governance-voters = Who votes
governance-unanimous = All must agree
governance-steps = Steps
governance-steps-hint = Pick two or more, in order. Each is asked if the one before is unsure.
governance-applies-to = For whom
governance-capability = For which tool
governance-autonomy-about = Who decides when an action would ask first:
governance-of-role = from its role
governance-otherwise = anything else: { $decider }
governance-line-limits = Decision levels, the house’s own rules and what always asks a person stay above this.
governance-line-whose = Autonomy is for one agent or one role. Say which.
governance-line-fixed = Only a line’s decider can be changed. Remove the line and add another.

governance-judge-absent = { $name } is not set up, so it was passed on.
governance-judge-too-long = It is too long for { $name } to read whole, so it was passed on.
governance-judge-silent = { $name } gave no answer, so it was passed on.
governance-judge-unsure = { $name } was unsure ({ $percent }% for yes), so it was passed on.
governance-judge-odds = { $percent }% for yes
governance-model-unsure = The model gave no clear vote, so it was passed on.
governance-committee-unsure = The committee did not cast enough votes, so it was passed on.
governance-ballot =
    { $vote ->
        [yes] { $name }: yes. { $reason }
       *[no] { $name }: no. { $reason }
    }
governance-opinions = Opinions on the way up:
governance-check-yes = the judge found that this is the CEO’s to decide.
governance-check-unsure = the judge was unsure whether this is the CEO’s to decide.
governance-check-silent = the judge could not check this, so it goes to the CEO.

governance-outcome =
    { $verdict ->
        [allow] It goes ahead without asking
        [reversible] It goes ahead in a way that can be undone
       *[block] It is never done
    }
governance-outcome-you = It waits for your yes
governance-outcome-asks = It takes a decision by { $decider }
governance-why-preset-asks = With no rule of its own, the house asks before anything that can’t be undone.
governance-why-preset-allows = With no rule of its own, the house allows reading, notifying and what can be undone.
governance-why-rule = The rule “{ $rule }”, in /rules, says: { $what }.
governance-why-company = The company’s most specific rule, “{ $rule }”, says: { $what }.
governance-why-private = A rule of the house says: { $what }.
governance-why-host = The first visit to a site always asks a person.
governance-why-strictest = The strictest of these counts.
governance-why-unreachable = It is not among this agent’s tools.
governance-why-level = { $level }, since { $triggers }: it takes at least { $who }.
governance-why-lowest = { $level }, since nothing takes it higher: { $who } may decide.
governance-why-harmless = A level never holds back reading or notifying.
governance-why-autonomy = { $whose }: { $decider }.
governance-why-raised = { $whose }: { $decider }. The level raises that.
governance-from-member = { $name }’s autonomy names
governance-from-earned = { $name }’s earned autonomy names
governance-from-role = The autonomy of the role { $name } names
governance-from-company = The company’s default decider
governance-from-nothing = No autonomy covers it, which leaves
governance-why-person-only = No autonomy can answer this in a person’s place.
governance-why-today = As the rules stand today:

governance-simulator = Simulator
governance-try-who = See where a decision would land. Nothing is done, and it costs nothing. Whose is it?
governance-try-what = What would { $name } do?
governance-try-question = ask a question
governance-try-amount = With an amount
governance-try-amount-ask = How many dollars?
governance-try-words = With words
governance-try-words-ask = What would it say?
governance-try-kind = Of a kind
governance-try-kind-ask = What kind of question is it? Pick one or type it.
governance-try-public = As public
governance-try-private = As not public
governance-try-another = Something else
governance-question-goes = The question goes to { $name }
governance-question-boss = An agent that chooses to ask is answered by its boss.
governance-question-checked = The judge checks it first, and sends it to the CEO unless it is sure that it is not theirs.

governance-decisions = Decisions
governance-no-decisions = Nothing has been decided yet.
governance-waiting = Waiting ({ $count })
governance-answered = { $answer }, by { $by }
governance-someone = someone who has left

governance-earned = earned
governance-has-earned = Earned autonomy: { $kinds }
governance-earned-title = Let { $name } { $what } alone?
governance-earned-streak =
    { $count ->
        [one] At { $company }, you approved this last time.
       *[other] At { $company }, you approved this { $count } times in a row.
    }
governance-earned-level = Because of its decision level, it would go to { $decider } in your place.
governance-earned-grant = Let it do it alone
governance-earned-keep = Keep asking me
governance-earned-granted = { $name } has earned the autonomy to { $what }. Decision levels and what always asks a person stay above it. You can take it back here, in Decisions or in its Autonomy.
governance-earned-lost = { $name } needs approval again to { $what }.
governance-take-back = Take it back

governance-cli = say what would happen to a member’s action, and who would decide
governance-cli-member = the agent’s id
governance-cli-action = the action, such as gmail.send
governance-cli-args = some or all of its arguments, as JSON
governance-cli-not-json = It is not JSON. Put it in single quotes, with names and texts in double quotes.
