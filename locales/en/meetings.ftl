purpose-meeting = Meetings
meeting-list = Meetings
meeting-new = New meeting
meeting-under-way = under way
meeting-ask-agenda = What is the agenda?
meeting-ask-who = Who takes part? The first is the chair.
meeting-ask-rounds = How many rounds should they talk?
meeting-ask-cap = How much may it cost?
meeting-with = With { $names }
meeting-everyone = Everyone
meeting-that-is-all = That is all
meeting-with-me = Start: I take part
meeting-without-me = Start without me
meeting-up-to = Up to { $cap }
meeting-size = A meeting takes up to { $most } agents, and at least two when no person is in it.
meeting-agenda-long = An agenda holds up to { $most } characters. Shorten it.
meeting-paused = Paused: { $names }. Resume them first, or go on without them.
meeting-one-only = One piece of work calls one meeting. Its minutes go to the memory.

## Where they are held

meeting-room = Where they are held
meeting-room-ask = Pick a channel or group for this company’s meetings. Everyone in it can read them, and only you can steer them.
meeting-room-here = In my own chat
meeting-room-is = Meetings are held in { $group }.
meeting-room-none = Meetings are held in your own chat.
meeting-held-in = The meeting has begun in { $group }.

## Under way

meeting-how = Write to join in. Start with a name, or use @, to hear only some of them.
meeting-how-talk = What you write here goes to this conversation until you end it.
meeting-rounds-about =
    { $rounds ->
        [one] They talk for one round, and then the chair writes the minutes.
       *[other] They talk for { $rounds } rounds, and then the chair writes the minutes.
    }
meeting-talk = Talk
meeting-talk-with = Talk with { $name }
meeting-speak-to = Speak to
meeting-speaking-to = You are speaking to { $names }.
meeting-only = Only { $name }
meeting-also = Also { $name }
meeting-rejoin = Go on here
meeting-make-task = Make it a task
meeting-task-objective = Carry out what you said in the meeting: “{ $words }”
meeting-task-acceptance = It is done, and the report gives the result.

## Ending

meeting-end = End with minutes
meeting-leave = End without minutes
meeting-left = Ended without minutes.
meeting-closing = The meeting is over.
meeting-over = That meeting is over. Start a new one from the company’s Work.
meeting-at-cap = The meeting has come to its limit of { $cap }.
meeting-nothing-said = Nothing was said in “{ $title }”.
meeting-minutes-of = Minutes: { $title }
meeting-no-minutes = The chair could not write them, so this is what was said last. { $reason }
meeting-kept = Kept in the company’s memory. The meeting cost { $cost }.
meeting-cost = The meeting cost { $cost }.
meeting-said = What was said
