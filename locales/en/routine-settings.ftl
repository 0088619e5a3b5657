resource-routines = Routines
routine-settings = Settings
routine-field-when = When
routine-field-late = Run late by up to
routine-field-every = Time between checks
routine-field-push = Hear of it as it happens
routine-field-name = Name
routine-field-paused = Paused
routine-revision-settings = Settings changed
routine-removal = Its versions and what it remembers go with it.
routine-name-empty = A routine needs a name. Write one.
routine-no-watch = That routine watches nothing, so it makes no checks. Change when it runs instead.
routine-no-push = That routine’s source can’t tell of things as they happen. Have it check more often instead.

## Its own choices

routine-hint-email = Write an address, such as ana@example.com.
routine-hint-date = Write a day, such as 2027-03-14 or 14 March 2027.
routine-hint-time = Write a time, such as 07:30.
routine-hint-place = Write a city, such as Porto or Portland, Maine.
routine-place-unknown = I found no place called “{ $name }”. Try a larger town nearby, or coordinates such as 41.15, -8.61.
routine-place-unreadable = The search for places gave an answer that I can’t read. Write coordinates instead, such as 41.15, -8.61.
routine-usual-channel = Your usual channel
routine-destination-unknown = “{ $name }” is not somewhere I can notify you. Choose from { $options }.
routine-params-too-long = A routine’s settings can hold 64 KB in all. Write something shorter.

## When

when-hint = Choose, or write it: “weekdays at 7:30”, “Mon and Thu at 6pm”, “monthly on the 15th at 9”, “every 13 hours”. Advanced: a cron expression.
when-never = No schedule
when-needed = Nothing else starts that routine, so it needs a schedule. To stop it, pause it.
when-unclear = I can’t read “{ $typed }” as a schedule. Write one such as “every day at 7”, “Mon and Thu at 18:30”, “monthly on the 15th at 9”, “every 3 hours” or “0 7 * * 1-5”.
when-mixed-minutes = The times of one schedule must share their minutes, such as 8:30 and 18:30.
when-short-months = It won’t run in a month that lacks that day.
when-span-hint = Choose, or write it: “20 minutes”, “2 hours”.
when-not-a-span = I can’t read “{ $typed }” as a length of time. Write one such as “20 minutes” or “2 hours”.
when-span-range = Checks can be from 5 minutes to 24 hours apart.
when-late-range = A routine can run from 5 minutes to 24 hours late.

## The words of a schedule, with commas between. Case and accents don’t matter, and a phrase has at most four words, a hyphen counting as one.

when-words-sun = sun, sunday, sundays
when-words-mon = mon, monday, mondays
when-words-tue = tue, tues, tuesday, tuesdays
when-words-wed = wed, wednesday, wednesdays
when-words-thu = thu, thur, thurs, thursday, thursdays
when-words-fri = fri, friday, fridays
when-words-sat = sat, saturday, saturdays
when-words-weekday = weekday, weekdays, workday, workdays, working days, business days
when-words-weekend = weekend, weekends
when-words-minute = m, min, mins, minute, minutes
when-words-hour = h, hr, hrs, hour, hours, hourly
when-words-day = d, day, days, daily, everyday
when-words-week = week, weeks, weekly
when-words-month = month, monthly
when-words-at = at
when-words-to = to, through, -, –
when-words-am = am, in the morning
when-words-pm = pm, in the afternoon, in the evening
when-words-night = at night
when-words-noon = noon, midday
when-words-midnight = midnight
when-words-half = thirty
when-words-quarter = fifteen
when-words-th = st, nd, rd, th
when-words-filler = every, each, once, once a, a, an, per, on, the, of, and, &, from, run, morning

## Versions

routine-versions = Versions
routine-versions-of = Versions of “{ $name }”
routine-going-back = If you go back: { $reach }
routine-roll-back = Undo this change
routine-go-back = Go back to this version
routine-went-back = It is back as it was on { $time }.

## Memory

routine-memory = Memory
routine-memory-of = What “{ $name }” remembers
routine-forget = Clear it
routine-forgot = “{ $name }” now remembers nothing from earlier runs.
routine-forget-busy = “{ $name }” is in the middle of a run. Clear its memory when that ends.
