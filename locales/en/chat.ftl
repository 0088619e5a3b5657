language-name = English
usd = ${ $amount }

## Choices

choose = Choose
choose-by-number = Answer with a number.
choose-by-name = Or answer: { $names }
choice-gone = That button no longer works. /needs shows what waits for you.
choice-not-yours = That choice is someone else’s to make.
answer-unclear = That is none of the options. Here they are again.
answer-loose = Nothing is decided yet. To be sure, I need you to pick one of the options.
# Answers that are meant for an approval, but do not name one of its options.
answer-loose-words = yes, y, yeah, yep, yes please, ok, okay, sure, go ahead, do it, approve, approved, 👍, no, nope
answer-which = Several questions are open, so I did not guess. This is the latest; /needs has the others.
cancelled = Cancelled. Nothing was changed.

## Commands

welcome = Hello, I’m Retinue. Your time zone is { $zone } and I write in { $language }; /settings changes either.
welcome-try = { $role ->
    [guest] Ask me for something, such as “remind me in an hour to call home”.
   *[other] Ask me for something, such as “every morning at 8, send me the top three headlines from” and a feed’s address.
  } /help lists the commands.
help-intro = { $role ->
    [guest] Ask in your own words. Any change waits for a yes from the person who answers for you.
   *[other] Ask in your own words. I do it once, changing nothing, and you can turn it into a routine that runs by itself.
  } These commands need no model:
help-command = /{ $command } — { $description }
command-unknown = I don’t know /{ $command }. /help lists the commands.
command-help = What I can do
command-new = Start a fresh conversation
command-stop = Stop what is running
command-needs = Everything that waits for you
needs-title = Waiting for you
needs-nothing = Nothing waits for you.

## Pairing

pair-self = Send this to Retinue on the channel that you want to pair. It works once, within { $life }.
pair-newcomer = Have { $name } send this to Retinue on any channel. It works once, within { $life }.

## The assistant

chat-fresh = This is a fresh conversation. I still remember your facts and routines.
chat-stopped = Stopped.
chat-stop-words = stop
chat-nothing-running = Nothing is running.
chat-no-answer = The model gave no answer. Try saying it another way.
chat-too-long = That message is longer than the { $most } characters that I can take. Send a shorter one.
agent-cut = The answer was cut short, to fit its length or spending limit.
agent-denied = That was refused, so I stopped without trying another way.
agent-stuck = I stopped because my attempts were getting nowhere. /activity shows what failed; try asking another way.
agent-long = I stopped after { $rounds } steps without finishing. Ask for a smaller part, or start it in /jobs.

## A task done once

task-title = Waiting to { $what }
task-would = I would:
task-unchanged = Nothing has changed yet.
task-keep = Turn into a routine
task-once = Do it once
task-discard = Discard
task-done =
    { $count ->
        [one] Done.
       *[other] Done, all { $count }.
    }
task-stopped = I did { $done } of { $count }, then could not { $what }. { $reason }
