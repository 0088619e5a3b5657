switch-partner-cards = Questions from companies shared with me

purpose-company-work = Members’ work
work-activity = Activity
work-none = No work yet.
work-give = Give a task now
work-give-ask = What should { $name } do?
work-given = { $name } will do it as soon as it is free and on duty. I’ll tell you how it went.
work-finished = Done: { $title }
work-failed = Not finished: { $title }
work-details = Details
work-stop = Stop
work-cost = Spent { $cost } of up to { $cap }
work-waits-until = waits until { $time }
work-state =
    { $state ->
        [queued] in line
        [running] working
        [waiting] waits for an answer
        [held] on hold
        [failed] not finished
        [stopped] stopped
       *[done] done
    }
work-lacks-account = { $name } at { $company } needs an account to go on: { $account }.
work-connect = Connect { $account }
work-not-agent = { $name } is a person, and only agents take work. Ask them a question instead.
work-no-such-agent = No single agent is called “{ $name }”. Use one of these: { $ids }.
work-only-answer = This work is only for answering the question. Answer it, or ask your boss.
work-wake-too-large = A wake takes up to 16 KB of items and 8,000 characters of task. Send fewer or shorter ones.
work-wake-too-many = { $name } already has { $most } pieces of work waiting from this routine. Look at its activity, and run the routine less often.

## Tasks

work-task-list = Tasks
work-task-none = No tasks yet.
work-task-new = New task
work-task-open = Open the task
work-task-ask-assignee = Who should do it?
work-task-ask-objective = What should { $name } achieve?
work-task-ask-acceptance = How will you know that it is done?
work-task-ask-constraints = Are there any constraints?
work-task-ask-out-of-scope = Is anything out of scope?
work-task-skip = Skip
work-task-objective = Objective
work-task-acceptance = Done when
work-task-constraints = Constraints
work-task-out-of-scope = Out of scope
work-task-due = Due
work-task-links = Links
work-task-state =
    { $state ->
        [held] May have strayed from the goal
        [open] Open
        [blocked] Blocked
        [dropped] Dropped
       *[done] Done
    }
work-task-from-to = From { $giver } to { $assignee }
work-task-comes-from = Comes from: { $title }
work-task-closed =
    { $state ->
        [done] { $name } at { $company } finished “{ $title }”
       *[other] { $name } at { $company } is blocked on “{ $title }”
    }
work-task-strayed-title = May have strayed from the goal: { $title }
work-task-start = Start it
work-task-drop = Drop it
work-task-turned-down = It was not started, since it strayed from the goal. { $reason }
work-task-was-stopped = A person stopped it.
work-task-assignee-left = Its assignee left the company. Give it to someone else.
work-task-unreported = The work ended without a report. { $said }
work-task-too-many-wakes = It took { $most } pieces of work and is still not done. Give it again in smaller parts.
work-task-too-many = { $name } already has { $most } open tasks. Wait until one closes, or stop one.
work-task-goal-too-large = This goal already has { $most } tasks. Finish with what there is, or report it as blocked.
work-task-twice = That task was given already, as “{ $title }”. Use its report.
work-task-twice-reworded = { $name } was given that task already, in other words. Use its report.
work-task-handed-back = Work can’t be handed back to { $name }. Do it, or report it as blocked and say what is missing.
work-task-not-below = { $name } is not below you. Hand it to someone who is, or ask your boss.
work-task-too-deep = Tasks go at most { $most } levels deep. Do it yourself, or report it as blocked.
work-task-too-long = A task holds up to { $most } characters. Shorten it, and link to the rest.
work-task-not-yours = You have no task with that id. Use the id in your brief; without one, only say what came of the work.
work-task-is-closed = That task is not open. End your turn.
work-task-waits-below = Tasks that you handed on are still open. End your turn, and you will be woken with their reports.

## Questions

work-question-from = { $name } at { $company } asks
work-question-amount = Amount: { $usd }
work-question-recommends = Recommends: { $words }
work-question-about = Task: { $title }
work-question-in-words = Answer in words
work-question-write = Write your answer.
work-question-passed-on = Answered. The work goes on.
work-question-count =
    { $count ->
        [one] 1 question waits for you
       *[other] { $count } questions wait for you
    }
work-question-not-yours = No open question with that id was put to you. Use the id in your brief.
work-question-pick-one = Choose one of these: { $options }.
work-question-lapsed = The question was closed without an answer. Report the work as blocked.
## Automatic routines

work-routines = Automatic routines
work-routines-about = A routine that you give to { $name } runs with that agent’s tools and accounts instead of yours. What it would tell you wakes the agent.
work-routine-give = Give: { $name }
work-routine-take = Take back: { $name }
work-routine-given = It now runs as { $name }.
work-routine-still-paused = It is not running. Resume it in /routines.
work-routine-taken-back = It is yours again, and paused.
work-routine-beyond = That routine uses tools that { $name } lacks: { $tools }. Add them to its role first.

## In words

work-which-company = Which company do you mean? You have { $names }.
work-paused = { $name } is paused. Its work waits until you resume.
action-team-list = see your companies’ agents
action-team-task = give an agent a task
action-team-pause = pause a company or an agent
action-team-resume = resume a company or an agent
action-team-stop = stop the work and drop the open tasks of a company or an agent
action-team-meet = start a meeting
