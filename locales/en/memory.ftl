command-remember = Keep a fact
command-memory = Browse or search what I remember
action-memory-note = take a note for your memory
action-memory-search = search your memory
purpose-memory = Memory
switch-learn-preferences = Learn my preferences

## Facts

memory-title = Memory
memory-hint = Send /memory and a few words to search.
memory-empty = Nothing here yet. Send /remember and a fact, such as “/remember I’m allergic to peanuts”.
memory-ask = What should I remember? Send it in a sentence.
memory-too-long = A fact can have { $most } characters at most. Send it in shorter parts.
memory-too-many-notes = One task can leave { $most } notes at most. Keep the rest with /remember.
memory-too-many-waiting = Too many notes wait to be confirmed. Review some in /lessons first.
memory-not-yours = Only the person who shared that fact can change it. Ask them.
memory-confirm-first = That fact is not confirmed. Confirm it first.
memory-mark-learned = learned
memory-mark-unconfirmed = not confirmed
memory-mark-household = household
memory-mark-preference = in every answer
memory-shared-by = Shared with the household by { $name }.
memory-from = From:
memory-open = Open
memory-review = Review
memory-confirm = Confirm
memory-forget = Forget
memory-share = Share with household
memory-unshare = Stop sharing
memory-pin = Use in every answer
memory-unpin = Use when relevant
memory-kept = Remembered: { $text }
memory-known = I know that already: { $text }
memory-noted = Noted, not confirmed: { $text }
memory-confirmed = Confirmed: { $text }
memory-edited = Changed to: { $text }
memory-forgot = Forgot: { $text }
memory-shared = Shared with the household: { $text }
memory-unshared = Private again: { $text }
memory-pinned = Used in every answer: { $text }
memory-unpinned = Used when relevant: { $text }

## Search

memory-conversations = Past conversations
memory-in-file = In a file: { $words }
memory-no-match = I found nothing. Try other words.
memory-words-only = I matched only the words, since search by meaning failed. { $reason }

## Sources

memory-manage = Manage memory
memory-sources = Sources
memory-source-conversation = Conversation of { $day }
memory-source-task = Task: { $label }
memory-source-routine = Routine: { $label }
memory-source-job = Job of { $time }
memory-source-email = Email from { $label }
memory-source-import = Import of { $time }
memory-source-typed = Typed by you
memory-source-learned = Learned from what you asked and decided
memory-source-count = { $name } ({ $count })
memory-subject = Subject: { $subject }
memory-purge = Delete everything from this source
memory-purge-ask =
    { $count ->
        [one] This fact would go, even if it has other sources:
       *[other] These { $count } facts would go, even those with other sources:
    }
memory-purge-changed = The list has changed, so I deleted nothing. It now has { $count }:
memory-purge-yes =
    { $count ->
        [one] Delete it
       *[other] Delete all { $count }
    }
memory-purged =
    { $count ->
        [one] Deleted one fact ({ $name })
       *[other] Deleted { $count } facts ({ $name })
    }

## Import

memory-import = Import a list
memory-import-ask = Send the list, a fact on each line. I keep them as confirmed, so leave out any that you doubt.
memory-import-long = Line { $line } has more than { $most } characters, so I imported nothing. Split it and send the list again.
memory-import-many = The list has more than { $most } facts, so I imported nothing. Send it in parts.
memory-imported-list = Imported a list
memory-imported =
    { $count ->
        [one] Imported one fact.
       *[other] Imported { $count } facts.
    }

## History and merging

memory-history = History
memory-go-back = Go back to this
memory-revision-hint = Going back undoes every later change. Undo takes back only this one.
memory-added = Added: { $text }
memory-reworded = “{ $before }” became “{ $after }”
memory-organize = Organize
memory-organizing = Looking for facts that say the same thing.
memory-tidy = I found nothing to merge.
memory-more-tonight = I’ll look at the rest tonight.
memory-merged =
    { $count ->
        [one] Merged one repeated fact
       *[other] Merged { $count } repeated facts
    }
memory-merged-into = “{ $dropped }” went into “{ $kept }”

## Learned preferences

memory-learned =
    { $count ->
        [one] Learned a preference
       *[other] Learned { $count } preferences
    }
memory-sign-deny = You did not let me { $what }.
memory-sign-always = You always let me { $what }.
memory-sign-took = You took the suggestion “{ $what }”.
memory-sign-declined = You declined the suggestion “{ $what }”.
