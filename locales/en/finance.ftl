finance-today = Today: { $usd }
finance-month = This month: { $usd }
finance-of = { $spent } of { $limit }
finance-forecast = forecast { $usd }
finance-likely = Likely this month: { $usd }
finance-likely-over = Likely this month: { $usd }, which is past the limit
finance-subscription = On subscription: { $usd } at API prices
finance-stops = At the limit, the agents stop and wait.
finance-only-tells = At the limit, the agents go on and the CEO is told.
finance-members = Members
finance-pieces =
    { $count ->
        [one] 1 piece of work for { $usd }
       *[other] { $count } pieces of work at { $usd } each
    }
finance-former = Former members: { $usd }
finance-limits = Limits
finance-chart = Chart
finance-chart-of = What { $name } spent this month, by day
finance-chart-limit = Limit: { $usd } a day
finance-hire =
    { $count ->
        [one] { $role }: about { $usd } a month, going by the one in this role.
       *[other] { $role }: about { $usd } a month, going by { $count } in this role.
    }

finance-anomalies = What looks wrong
finance-spike = { $date } cost { $spent }, more than twice the usual { $usual }.
finance-growth = { $name } comes to { $forecast } for the month, against { $before } the month before.

finance-used =
    { $period ->
        [day] { $name }: { $spent } of { $limit } used today.
       *[month] { $name }: { $spent } of { $limit } used this month.
    }
finance-goes-on = The agents go on, since you chose “Only tell me”. Your own limit and the house’s still stop them.
finance-stopped = Work waits until { $time }, or until you raise the limit.

finance-proposal-title = A budget of { $usd } a month for { $name }
finance-proposal-now = Now: { $limit }, with { $spent } spent this month.
finance-proposal-by = { $name }, at { $company }, proposes it: { $reason }
finance-apply = Apply
finance-dismiss = Dismiss
finance-applied = The limit for { $name } is now { $usd } a month.
finance-past-own-limit = That is more than your own limit allows in a month, { $limit }. Have your daily limit raised first, or dismiss this.
finance-too-small = Propose at least one cent a month.
finance-no-department = There is no such department. Name one of these: { $ids }.
finance-report-title = Finance report for { $month }
