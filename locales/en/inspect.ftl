inspect-open = Open on the web
inspect-routines = Routines
inspect-lead = What each one does, how it is tested and how it ran. To change one, ask in chat.
inspect-state = { $state ->
        [active] Active
        [paused] Paused
        [broken] Broken
        [queued] Queued
        [running] Running
        [waiting] Waiting
        [failed] Failed
        [stopped] Stopped
        [missed] Missed
        [denied] Denied
        [undone] Undone
        [simulated] Simulated
        [intent] Outcome unknown
       *[done] Done
    }
inspect-manifest = What it does
inspect-starts = It starts
inspect-watch = When it finds something new as it goes to { $what }
inspect-webhook = When its webhook is called
inspect-on-request = When you ask
inspect-may = It may
inspect-judgments = It asks a model
inspect-writes = It has a model write
inspect-uses = It uses these routines
inspect-settings = Settings
inspect-code = Code
inspect-tests = Tests
inspect-test = Test { $number }
inspect-passes = Passes
inspect-fails = Fails
inspect-runs = Latest runs
inspect-versions = Versions
inspect-run = Run of { $time }
inspect-event = What started it
inspect-steps = Steps
inspect-no-steps = It made no calls.
inspect-step = { $kind ->
        [number] make a judgment
        [string] write a text
        [object] use another routine
       *[other] ask a model or another routine
    }
inspect-args = Sent
inspect-result = Received
inspect-log = Log
