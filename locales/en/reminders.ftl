command-remind = Set a reminder, or list them
reminder = ⏰ { $text }
reminder-late =
    ⏰ { $text }
    This reminder is late: it was due { $time }.
reminder-set = Reminder set for { $time } ({ $zone }): { $text }
reminder-cancel-named = Cancel: { $text }
reminder-cancelled = Reminder cancelled: { $text }
reminder-gone = That reminder has already gone out or been cancelled. /remind lists those still to come.
reminders-title = Reminders
reminders-more = More reminders
reminders-none = No reminders are set. Try: /remind in 30 minutes check the deploy
remind-no-time = I found no time in that. Try: /remind in 30 minutes check the deploy, or /remind tomorrow at 9 call Ana
remind-no-text = What should I remind you of? Try: /remind in 30 minutes check the deploy
remind-repeats = A reminder goes out once, so I set nothing. What repeats is a routine: ask me for it in your own words, without /remind, and it will be in /routines.
remind-past = { $time } has already passed, so I set nothing. Give a time still to come.
remind-no-such-time = “{ $written }” is no date or time that exists, so I set nothing. Check it and send it again.
remind-other-zone = I don’t read the time zone in “{ $written }”, so I set nothing. { $zone ->
    [UTC] Give the time in UTC.
   *[other] Give the time in { $zone }, or in UTC.
  }
remind-which-date = “{ $written }” is ambiguous: the day or the month could come first. Nothing is set yet. Which do you mean?
remind-which-half = “{ $written }” is ambiguous: it could be at night or in the afternoon. Nothing is set yet. Which do you mean?
remind-too-long = A reminder holds up to { $most } characters. Send a shorter one.
remind-too-far = A reminder can be up to { $most } years away. Give an earlier time.
remind-too-many = You have { $most } reminders waiting, which is the most. Cancel some in /remind.
remind-at-or-in = Give one of the two: “at”, a time such as 2027-03-05T10:00, or “in”, a delay such as 30m, 2h or 1d.

## The words that /remind reads. These are lists to fill with what people type, not sentences to translate.
## Commas separate words, and case and accents do not matter. In “1: a, one; 2: two”, words follow their value.

when-years = year, years, y, yr, yrs
when-months = month, months, mo
when-weeks = week, weeks, w, wk, wks
when-days = day, days, d
when-hours = hour, hours, h, hr, hrs
when-minutes = minute, minutes, m, min, mins
when-seconds = second, seconds, s, sec, secs
when-numbers = 0.25: a quarter of an, quarter of an, a quarter; 0.5: half an, half a, a half, half; 0.75: three quarters of an; 1: a, an, one; 2: two, a couple of, a couple; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 10: ten; 11: eleven; 12: twelve; 15: fifteen; 20: twenty; 25: twenty-five, twenty five; 30: thirty; 40: forty; 45: forty-five, forty five; 50: fifty; 60: sixty; 90: ninety
when-and = and
when-and-a-half = and a half
# Before and after a delay.
when-in = in, in about, after, within
when-from-now = from now, later, time
# Before and after a time of day.
when-at = at, at about, at around, around
when-o-clock = o'clock, o’clock, oclock, h
# Before or after the hour.
when-around-the-hour = 5: five past; 10: ten past; 15: quarter past, a quarter past; 20: twenty past; 30: half past; -20: twenty to; -15: quarter to, a quarter to
# 12 if people say “at 5” for the afternoon too, and otherwise 24.
when-spoken-hours = 12
# Between the hour and its minutes.
when-hour-and = hours
# 24 is the end of the day.
when-named-hours = 12: noon, midday; 24: midnight
when-day-parts = 9: morning; 15: afternoon; 19: evening; 20: night
# Before a part of the day.
when-during = in the, this, at
when-tonight = tonight
when-near-days = -1: yesterday; 0: today; 1: tomorrow, tmrw, tomorow, tommorow, tommorrow; 2: the day after tomorrow, day after tomorrow
when-weekdays = 1: monday, mon; 2: tuesday, tue, tues; 3: wednesday, wed; 4: thursday, thu, thur, thurs; 5: friday, fri; 6: saturday, sat; 7: sunday, sun
# Names of weekdays that are other words too.
when-also-words = sat, sun, wed, mon
# Before, and after, a weekday or a unit.
when-next = next, this coming
when-coming = coming
# Before a day, and between the parts of a date.
when-on = on, this, the
when-of = of
# Names of months that the calendar spells otherwise.
when-month-spellings = 9: sept
# Before a day of the month with no month, and after its number.
when-day-number = on the
when-ordinals = st, nd, rd, th
# What repeats: “every” before a unit, a weekday or a period, and words that say it alone.
when-every = every, each, every other
when-periods = weekday, weekend, workday
when-repeating = daily, weekly, monthly, yearly, hourly, everyday, weekdays, weekends, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays
# A time after one of these is what the reminder is about: “the slides for Friday”.
when-topics = for, about, until, by, before, from, of, since, last
# Dropped from the start of the text.
when-openings = remind me to, remind me that, remind me about, remind me of, remind me, me to, me that, me about, me of, me, to
