note-memory = Memory
note-memory-of =
    { $memory ->
        [member] Agents’ own notes
        [task] Tasks’ notes
       *[company] The company’s notes
    }
note-kind =
    { $kind ->
        [decision] Decision
        [lesson] Lesson
        [standup] Standup
        [report] Report
        [minutes] Minutes
        [work] Work
       *[fact] Fact
    }
note-none = No notes here.
note-search = Search
note-search-ask = Which words should I look for?
note-add = Add a note
note-add-ask = What should the company remember?
note-added = Kept in the company’s memory.
note-forget = Forget
note-forget-ask = Forget “{ $title }” for good?
note-forgotten = Forgot “{ $title }”.
note-waiting = Waiting for approval: { $count }
note-waiting-title = No member reads these until they are kept.
note-proposed-title = Keep this note? { $title }
note-proposed =
    { $memory ->
        [member] { $name } at { $company } wrote it for its own memory:
        [task] { $name } at { $company } wrote it for its task:
       *[company] { $name } wrote it for everyone at { $company }:
    }
note-keep = Keep
note-discard = Discard
note-memory-off = Agents don’t write to that memory in this company. Go on without the note.
note-no-task = This work has no task. Keep the note in your own memory or the company’s.
resource-company-memory = How memory is written
note-write = Agents write to it
note-write-way =
    { $way ->
        [decide] After a decision
        [off] Not at all
       *[free] Freely
    }
note-decider = Who decides
note-auto = Keep a note after each piece of work
