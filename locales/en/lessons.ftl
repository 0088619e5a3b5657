command-lessons = Review what I noticed and would keep
switch-lessons-digest = Weekly lessons digest
lessons-title = Lessons ({ $count })
lessons-hint = Nothing here applies until you choose. Only you see these.
lessons-none = No lessons wait for you.
lessons-open = Open lessons
lessons-digest =
    { $count ->
        [one] One lesson waits for you. You decide on its card.
       *[other] { $count } lessons wait for you. You decide each on its card.
    }
lesson-title = { $sort }: { $words }
lesson-sort-preference = Preference
lesson-sort-fact = Fact
lesson-sort-routine = Routine
lesson-sort-fix = Fix
lesson-hint-preference = I won’t follow it until you accept it.
lesson-hint-fact = I may have read this somewhere, so I won’t use it until you accept it.
lesson-hint-routine = Accept it to make this a routine.
lesson-hint-fix = Accept it to keep the repaired version. The older one stays in the routine’s history.
lesson-accept = Accept
lesson-reject = Reject
lesson-edit = Edit
lesson-edit-ask = Send it in your own words. Now it reads:
lesson-edited = In your words: { $words }
lesson-rejected = I won’t propose that again.
lesson-redoing = I’ll do it once in your words, for you to check.
lesson-asked = You asked for this { $count } times since { $since }, and it worked.
lesson-link-task = Task of { $time }
lesson-you-said = You: { $words }
lesson-i-said = Retinue: { $words }

## Word lists for comparing texts. They are never shown: list this language's own words rather than translate these.

# Words that say nothing by themselves.
lesson-words-common =
    a an the this that these those there i me my mine we us our you your he him his she her it its they them their
    am is are was were be been do does did don doesn didn isn aren wasn won have has had can could would should will
    and or but so if as than then also very just please what which who when where how why of for about
    s m re ve ll d user person
# Words that turn a sentence into its opposite. "t" is what is left of "n't".
lesson-words-negation = not no never nor neither none nothing nobody without cannot t dont cant doesnt isnt wont
# Words that a place, a time or a name may follow.
lesson-words-pointer = in at on to from near by with into called named
# Numbers and times, beyond the names of days and months.
lesson-words-time =
    zero one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred thousand
    first second third fourth fifth last next half today tomorrow yesterday tonight morning afternoon evening night
    noon midnight weekday weekend day week month year daily weekly monthly yearly spring summer autumn fall winter
    before after until since pm
