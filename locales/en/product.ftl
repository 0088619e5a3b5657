product = Product
product-signals = Signals
product-no-signals = Nothing heard yet.
product-no-briefs = No briefs yet.
product-heard =
    { $count ->
        [one] heard once
       *[other] heard { $count } times
    }
product-not-address = That url isn’t a web address. Give one that starts with https://, or leave it out.
product-waiting =
    { $count ->
        [one] 1 brief waits for a decision.
       *[other] { $count } briefs wait for a decision.
    }
product-state =
    { $state ->
        [accepted] Accepted
        [rejected] Rejected
        [shipped] Shipped
       *[proposed] Waiting
    }
product-brief-title = Brief: { $title }
product-brief-by = A brief by { $name } at { $company }
product-score = score { $score }
product-scores = Score { $score }: value { $value }, differentiation { $differentiation }, adoption { $adoption }, build risk { $build_risk }, safety risk { $safety_risk }
product-flagged =
    { $count ->
        [one] 1 claim is flagged.
       *[other] { $count } claims are flagged.
    }
product-unchecked =
    { $count ->
        [one] 1 claim could not be checked. Read its quote yourself.
       *[other] { $count } claims could not be checked. Read their quotes yourself.
    }
product-problem = Problem: { $words }
product-proposal = Proposal: { $words }
product-claims = Claims
product-verdict =
    { $verdict ->
        [supported] The quote supports it
        [unsupported] Flagged: the quote doesn’t support it
        [unquoted] Flagged: it quotes nothing
        [unsourced] Flagged: it cites no source
       *[unchecked] Unchecked
    }
product-predictions = Predictions
product-brief-twice = “{ $title }” already waits for a decision. Don’t propose it again.
product-too-many = { $most } briefs already wait. Propose this one when some are decided.
product-no-such-signal = There is no signal { $id }. List the signals, and use their ids.
product-accept = Accept
product-reject = Reject
product-accepted = Accepted “{ $title }”. Tell me when it ships.
product-rejected = Rejected “{ $title }”.
product-ship = Mark as shipped
product-ship-ask = Where did “{ $title }” ship? Send a version, a link or a few words.
product-ship-long = That is too long. Say where in up to { $most } characters.
product-not-accepted =
    { $state ->
        [shipped] It is already marked as shipped. You’ll find it under Product.
       *[other] Only an accepted brief can ship. See where this one stands under Product.
    }
product-shipped = “{ $title }” is shipped. Its predictions will be checked in 30 and 90 days.
product-shipped-on = Shipped { $day }: { $where }
product-day = Day { $day }
product-came-true = Predictions that came true: { $met } of { $checked }
product-met = Came true
product-missed = Did not
product-check = Check predictions
product-check-title = Day { $day } check: { $title }
product-check-ask = Did this come true? { $metric }: { $expected }
product-yours-to-check = “{ $title }” shipped { $day } days ago. Its author has left { $company }, so its predictions are yours to check.
product-not-yours = That brief isn’t yours to check. Use the id that your work names.
product-too-early = It hasn’t been shipped for { $day } days yet. You will be asked when it has.
product-each-metric = Give one result for each of these metrics, and no other: { $metrics }.
