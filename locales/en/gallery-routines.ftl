# The gallery’s routines. English repeats what each folder under gallery/ says, and a test holds the two equal.

gallery-weather-name = Morning weather
gallery-weather-about = The day’s forecast for your city.
gallery-weather-city = City
gallery-weather-unit = Degrees
gallery-weather-to = Where to notify
gallery-weather-say-today = { $city } today: { $sky }, { $low } to { $high } { $unit }.
gallery-weather-say-chance = Chance of rain: { $chance }%.
gallery-weather-say-clear = clear
gallery-weather-say-partly = partly cloudy
gallery-weather-say-cloudy = cloudy
gallery-weather-say-fog = fog
gallery-weather-say-rain = rain
gallery-weather-say-snow = snow
gallery-weather-say-storm = thunderstorms

gallery-rain-tomorrow-name = Rain tomorrow
gallery-rain-tomorrow-about = A word in the evening when tomorrow looks wet.
gallery-rain-tomorrow-city = City
gallery-rain-tomorrow-chance = From this chance, in %
gallery-rain-tomorrow-to = Where to notify
gallery-rain-tomorrow-say-wet = Rain in { $city } tomorrow from { $time }, with up to a { $chance }% chance.
gallery-rain-tomorrow-say-dry = Tomorrow looks dry in { $city }. From now on I’ll only write when rain is likely.

gallery-frost-name = Frost tonight
gallery-frost-about = A warning when the night will be cold enough to harm plants.
gallery-frost-city = City
gallery-frost-below = At or below, in °C
gallery-frost-to = Where to notify
gallery-frost-say-cold = Down to { $low } °C in { $city } at { $time }. Cover the plants.
gallery-frost-say-mild = No frost in { $city } tonight: { $low } °C at the lowest. From now on I’ll only write when there may be.

gallery-air-quality-name = Air quality
gallery-air-quality-about = Tells you when the air turns unhealthy, and when it clears.
gallery-air-quality-city = City
gallery-air-quality-limit = Above this US air quality index
gallery-air-quality-to = Where to notify
gallery-air-quality-say-bad = The air in { $city } is at { $index }, above your limit of { $limit }.
gallery-air-quality-say-fine = The air in { $city } is at { $index }, within your limit of { $limit }.

gallery-exchange-rate-name = Exchange rate
gallery-exchange-rate-about = A currency’s reference rate each weekday, and how it moved.
gallery-exchange-rate-base = Which currency
gallery-exchange-rate-quote = Priced in
gallery-exchange-rate-to = Where to notify
gallery-exchange-rate-say-rate = 1 { $base } = { $rate } { $quote } on { $day }.
gallery-exchange-rate-say-moved = That is { $change }% since { $day }.
gallery-exchange-rate-say-same = Both currencies are the same. Change one in this routine’s settings.
gallery-exchange-rate-say-point = .

gallery-feed-name = New in a feed
gallery-feed-about = New posts from a site, blog or podcast, as they come out.
gallery-feed-url = The feed’s address
gallery-feed-url-help = An RSS or Atom address, such as https://feeds.bbci.co.uk/news/rss.xml
gallery-feed-only = Only with these words
gallery-feed-only-help = Separate them with commas.
gallery-feed-to = Where to notify
gallery-feed-say-fresh = New in your feed:
gallery-feed-say-latest = The latest in your feed:
gallery-feed-say-more = And { $count } more.

gallery-price-name = Price of a product
gallery-price-about = Follows the price on a shop’s page and tells you when it changes.
gallery-price-url = The product’s page
gallery-price-url-help = Paste its address.
gallery-price-rises = Tell me of rises too
gallery-price-to = Where to notify
gallery-price-say-first = { $title } costs { $price }. I’ll look every day.
gallery-price-say-changed = { $title } now costs { $price }. It was { $before }.
gallery-price-say-none = This page does not mark one price as the product’s. Try the product’s own page, or another shop.

gallery-service-status-name = Service status
gallery-service-status-about = Tells you when an online service has trouble, and when it recovers.
gallery-service-status-url = Its status page
gallery-service-status-url-help = One run on Atlassian Statuspage, such as www.githubstatus.com or discordstatus.com
gallery-service-status-to = Where to notify
gallery-service-status-say-fine = { $name } is working normally.
gallery-service-status-say-trouble = { $name } reports: { $what }

gallery-releases-name = New releases
gallery-releases-about = Tells you when a project on GitHub publishes a version.
gallery-releases-repo = The GitHub repository
gallery-releases-repo-help = Its owner and name, such as nodejs/node
gallery-releases-to = Where to notify
gallery-releases-say-fresh = New from { $repo }:
gallery-releases-say-latest = The latest from { $repo }:
gallery-releases-say-none = { $repo } has no releases yet. I’ll tell you of the first.

gallery-habit-name = Daily habit
gallery-habit-about = Asks you one question each evening and counts the days you said yes.
gallery-habit-question = The question
gallery-habit-question-help = Such as: Did you exercise today?
gallery-habit-say-yes = Yes
gallery-habit-say-no = No
gallery-habit-say-count = Noted. Yes on { $count } of the last 7 days.

gallery-page-words-name = Words on a page
gallery-page-words-about = Tells you when a page starts or stops saying something, such as “in stock”.
gallery-page-words-url = The page
gallery-page-words-url-help = Paste its address.
gallery-page-words-phrase = The words to look for
gallery-page-words-to = Where to notify
gallery-page-words-say-there = “{ $phrase }” is on the page.
gallery-page-words-say-absent = “{ $phrase }” is not on the page. I’ll tell you when it is.

gallery-hacker-news-name = Top of Hacker News
gallery-hacker-news-about = The front page’s best stories, each morning.
gallery-hacker-news-count = How many
gallery-hacker-news-to = Where to notify
gallery-hacker-news-say-top = Top of Hacker News:
gallery-hacker-news-say-story = { $title } ({ $points } points)

gallery-countdown-name = Countdown
gallery-countdown-about = Counts down to a date: weekly at first, then daily in the last week.
gallery-countdown-title = What is coming
gallery-countdown-date = Its date
gallery-countdown-to = Where to notify
gallery-countdown-say-days = { $title }: { $count } days to go.
gallery-countdown-say-tomorrow = { $title }: tomorrow.
gallery-countdown-say-today = { $title }: today!

gallery-earthquakes-name = Earthquakes nearby
gallery-earthquakes-about = Reports earthquakes near a place, from the US Geological Survey. Not an early warning.
gallery-earthquakes-city = City
gallery-earthquakes-radius = Within, in km
gallery-earthquakes-magnitude = From this magnitude
gallery-earthquakes-to = Where to notify
gallery-earthquakes-say-quake = Magnitude { $mag }, { $place }, { $time }
gallery-earthquakes-say-calm = No such earthquake near { $city } in the last two days. I’ll write when there is one.

gallery-important-email-name = Email from someone important
gallery-important-email-about = Tells you as soon as one person writes to you.
gallery-important-email-sender = Their email address
gallery-important-email-to = Where to notify
gallery-important-email-say-fresh = { $who } wrote: { $subject }
gallery-important-email-say-latest = The latest from { $who }: { $subject }
gallery-important-email-say-none = Nothing from { $who } lately. I’ll tell you when they write.

gallery-unread-mail-name = Unread mail
gallery-unread-mail-about = Each morning, who wrote in the last day and about what.
gallery-unread-mail-lists = Include mailing lists
gallery-unread-mail-to = Where to notify
gallery-unread-mail-say-unread = Unread since yesterday:
gallery-unread-mail-say-more = And { $count } more.

gallery-archive-newsletters-name = Archive old newsletters
gallery-archive-newsletters-about = Moves newsletters out of your inbox after a few days. You can undo it.
gallery-archive-newsletters-days = After this many days
gallery-archive-newsletters-to = Where to notify
gallery-archive-newsletters-say-archived = Newsletters archived: { $count }. /activity can undo it.

gallery-needs-reply-name = Mail that waits for your reply
gallery-needs-reply-about = Each weekday, the recent mail that asks you something and has no answer yet.
gallery-needs-reply-days = Days to look back
gallery-needs-reply-to = Where to notify
gallery-needs-reply-say-waiting = These seem to wait for your reply:

gallery-agenda-name = Today’s agenda
gallery-agenda-about = The day’s events, each morning.
gallery-agenda-empty = Tell me of empty days too
gallery-agenda-to = Where to notify
gallery-agenda-say-today = Today:
gallery-agenda-say-whole = All day
gallery-agenda-say-free = Nothing in your calendar today.

gallery-calendar-clashes-name = Calendar clashes
gallery-calendar-clashes-about = Tells you, once, when two coming events overlap.
gallery-calendar-clashes-days = Days to look ahead
gallery-calendar-clashes-to = Where to notify
gallery-calendar-clashes-say-clash = { $time }: “{ $first }” overlaps “{ $second }”.

gallery-tasks-today-name = Today’s tasks
gallery-tasks-today-about = What is due or overdue in Todoist, most urgent first.
gallery-tasks-today-filter = Todoist filter
gallery-tasks-today-count = How many
gallery-tasks-today-to = Where to notify
gallery-tasks-today-say-due = To do today:
gallery-tasks-today-say-more = And { $count } more.

gallery-github-issues-name = New GitHub issues
gallery-github-issues-about = Tells you of each new issue in a repository.
gallery-github-issues-repo = The GitHub repository
gallery-github-issues-repo-help = Its owner and name, such as nodejs/node
gallery-github-issues-pulls = Pull requests too
gallery-github-issues-to = Where to notify
gallery-github-issues-say-issue = { $repo } #{ $number }, by { $author }: { $title }

gallery-lights-left-on-name = Lights left on
gallery-lights-left-on-about = Late at night, the lights that Home Assistant says are still on.
gallery-lights-left-on-except = Lights to leave out
gallery-lights-left-on-except-help = Separate their names with commas.
gallery-lights-left-on-to = Where to notify
gallery-lights-left-on-say-on = Still on: { $names }.
