## From a chat

compiler-working = I’m writing the routine and testing it. This can take a minute or two.
compiler-still-working = I’m still working on that routine.
compiler-already = I already made that routine. /routines lists yours.
compiler-gave-up = I couldn’t make a routine that I trust in { $attempts } attempts, so I installed nothing. The last one had this fault:
compiler-advice = Ask again and say exactly when it runs and what it sends, or try a stronger model.
compiler-interrupted = I couldn’t finish the routine, so I installed nothing.
compiler-later = You haven’t seen it do this yet: { $what }. It may, because you asked: “{ $quote }”.
compiler-again = Try again

## What the checks find

compiler-in-replay = Replaying the task: { $problem }
compiler-judgment-unlabelled = The judgment “{ $name }” has no answers in the recorded task.
compiler-memorised = The code has memorised “{ $text }” from the recorded task. It must read such values afresh.
compiler-text-stuck = When “{ $text }” changes in the data, the output does not follow. It must come from what is read.
compiler-figure-stuck = The number { $figure } stays the same when the data changes. It must be worked out from what is read.
compiler-ids-stuck = It chooses other items when only their ids, such as “{ $id }”, change. It must choose by what they hold.
compiler-list-throws = With { $what }: { $problem }
compiler-list-of =
    { $count ->
        [0] no items
        [one] one item
       *[other] { $count } items
    } from { $source }
compiler-list-unattended = events that have no attendees
compiler-in-blind = On new data (“{ $name }”): { $problem } { $reason }
compiler-no-assertion = None of its tests asserts anything. A test must expect a count, some text or a state.
compiler-overreach = It asks for { $entry }, which the recorded task did not use.
compiler-later-too-soon = It calls { $name } at once, which the recorded task did not.
compiler-later-untested = None of its tests makes it call { $name }.
compiler-bad-arguments = It calls { $name } with arguments that don’t fit: { $problems }
compiler-not-json = The model’s answer was not one valid JSON object.
compiler-not-a-routine = The model’s answer was not a routine: { $problems }
compiler-cut = The model’s answer was cut short. It needs shorter code and tests, or more room in the spending limit.

## The command line

compiler-not-a-trace = { $file } is not a trace: { $problems }. Correct it and try again.
compiler-cli-trace = also replay this recorded task, vary it, and look for memorised data
compiler-cli-compile = compile recorded tasks with the configured model, and score each on its holdout
compiler-cli-traces = trace files
compiler-cli-out = write each accepted routine to a folder in this one
compiler-cli-same-id = Two traces have the id { $id }, so one routine would overwrite the other. Give each its own id.
compiler-cli-accepted =
    { $id }: accepted on attempt { $attempts }, after { $checks } checks, for { $cost }. { $holdout ->
        [true] It passed its holdout.
        [false] It failed its holdout:
       *[null] It has no holdout.
    }
compiler-cli-rejected = { $id }: no routine was accepted.
