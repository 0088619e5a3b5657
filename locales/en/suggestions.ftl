switch-suggestions = Suggestions
purpose-suggestion = Suggestions
suggestion-title = Want a routine for this?
suggestion-hint = I would do it once for you to check, and then it can become a routine. I only looked at senders, subjects, events and your routines.
suggestion-yes = Yes, learn it
suggestion-no = No, thanks
suggestion-starting = I’ll do it once, for you to check.
suggestion-request = Do what you suggested: “{ $words }”
