command-routines = Your routines and reminders
command-run = Run a routine now

## Browsing

routines-title = Your routines
routines-none = You have no routines yet. Ask me for something that repeats, then tap “Turn into a routine”.
routines-none-guest = Guests have no routines. /remind sets a reminder.
routine-which = Which routine?
routine-unknown = You have no routine called “{ $words }”. /routines lists yours.
routine-state-paused = paused
routine-state-broken = broken

## The card

routine-passed = “{ $name }” passed { $count ->
        [one] 1 check
       *[other] { $count } checks
    }.
routine-next = Next run: { $time } ({ $zone }).
routine-is-paused = It is paused, and only runs when you ask.
routine-is-broken = It broke, so I stopped it. A run that works starts it again.
routine-last-error = Its last run failed: { $error }
routine-may = It may: { $what }.
routine-cost = About { $cost } a run.
routine-cost-each = About { $cost } for each item that it judges or writes about.
routine-cost-no-model = It needs a model to judge or write. Add one with /admin.
routine-command = To run it at any time: /run { $slug }
routine-run-now = Run now
routine-run-again = Run again
routine-pause = Pause
routine-resume = Resume
routine-code = See the code
routine-runs = Runs
routine-delete = Delete
routine-paused = “{ $name }” is paused.
routine-delete-sure = Delete “{ $name }”, with its versions and what it remembers? This can’t be undone.
routine-delete-yes = Yes, delete it
routine-deleted = “{ $name }” is deleted.
routine-revision-installed = Installed
routine-revision-updated = New version

## What a version changes

routine-reach-more = It would start being able to: { $what }.
routine-reach-same = It would touch nothing new.
routine-reach-helper = run your routine { $id }
routine-reach-model = spend on a model
routine-reach-webhook = be started by a webhook
routine-tests-changed = Its tests changed: { $before } before, { $after } after.

## Schedules

schedule-at = { $days } at { $times }.
schedule-daily = Every day
schedule-weekdays = Weekdays
schedule-days = Every { $days }
schedule-monthly = On day { $dates } of each month
schedule-minutes = Every { $count } minutes.
schedule-hours = { $count ->
        [one] Every hour.
       *[other] Every { $count } hours.
    }
schedule-interval = Every { $interval }.
schedule-cron = On the cron schedule { $cron }.
schedule-day = { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[0] Sunday
    }
routine-too-often = “{ $name }” would run too often. Give it a schedule with at least 5 minutes between runs.

## Running

routine-behind-run = “{ $name }” is already running. It will run again as soon as that ends.
routine-behind-question = “{ $name }” is waiting for your answer. It will run again after that.
routine-ran-again = I already ran that again. /routines shows how it went.
routine-see-question = See the question
purpose-text = Texts written for routines
routine-late = “{ $name }” is running late. It was due { $time }.
routine-ran = “{ $name }” ran, and had nothing to tell you.
routine-ran-and-did = “{ $name }” ran. Done: { $what }.
routine-mended = “{ $name }” works again, so it is back on.
routine-failed = “{ $name }” didn’t finish: { $error }
routine-broke = “{ $name }” broke, so I stopped it: { $error }
routine-gave-up = “{ $name }” failed { $count } times in a row, so I stopped it: { $error }

## History

runs-under-way = Running now
runs-failed = Failed
runs-all = All runs
runs-none = Nothing here yet.
run-queued = queued
run-running = running
run-waiting = waiting for an answer
run-done = done
run-failed = failed
run-stopped = stopped
run-late = late
run-interrupted = interrupted by a restart
run-missed = missed
run-missed-until = missed, as was every run up to { $until }
run-calls = { $count ->
        [one] 1 call
       *[other] { $count } calls
    }
run-log = Log of { $time }

## Importing

cli-routines-import = install a routine, or a folder of them, for the owner
cli-routines-import-active = start it at once, rather than leave it paused
import-installed = { $slug }: installed
import-updated = { $slug }: updated
import-unchanged = { $slug }: already installed
import-inactive = not running; resume it in /routines, or import it with --active
import-twice = Another routine here has the same id. Rename one of them.
import-refused = { $count ->
        [one] 1 routine was not installed. Mend it, and import again.
       *[other] { $count } routines were not installed. Mend them, and import again.
    }
