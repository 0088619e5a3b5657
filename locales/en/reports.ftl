switch-company-week = Companies’ Monday summary
report-this-week = This week
report-last-week = Last week at { $company }
report-idle = Nothing done yet, and nothing spent.
report-spent = Spent { $usd }
report-tasks = Tasks: { $done } done, { $blocked } blocked
report-pieces =
    { $count ->
        [one] 1 piece of work
       *[other] { $count } pieces of work
    }
report-latest = latest: { $title }
report-more = And { $count } more, in Performance.
report-performance = Performance
report-work = Work: { $done } done, { $failed } failed
report-each = { $minutes } min and { $usd } each
report-questions =
    { $count ->
        [one] 1 question asked
       *[other] { $count } questions asked
    }
