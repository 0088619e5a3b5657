## Files

script-file-missing = There is no file at { $file }. Check the path.
script-file-unreadable = I can’t read { $file } ({ $cause }). Check the path and its permissions.
script-file-link = { $file } is a symbolic link, which I don’t follow. Use the real file or folder.
script-file-too-large = { $file } is over 1 MB. Make it smaller.
script-file-too-deep = { $file } is nested more than { $most } levels deep. Flatten it.
script-file-not-text = { $file } is not UTF-8 text. Save it as UTF-8.
script-file-not-json = { $file } is not valid JSON: { $cause }
script-file-not-routine = { $file } doesn’t fit the routine format: { $problems }
script-none-found = There is no routine in { $path }. Give a routine’s JSON file, its folder, or a folder that holds routines.
script-id-invalid = “{ $id }” can’t be a routine’s id. Use up to 64 lower-case letters, digits and dashes, with no dash first.

## The manifest

script-no-trigger = Nothing starts it. Give it a schedule, a watch or a webhook.
script-schedule-invalid = “{ $schedule }” is not a schedule. Write five cron fields, such as 0 7 * * 1-5.
script-watch-capability = It can’t watch { $name }. A watch needs a capability that only reads and that the manifest declares.
script-watch-key = The watch has no key. Name the field that tells its items apart, such as id.
script-watch-every = “{ $every }” is not a duration. Write it like 10m or 1h30m.
script-no-capabilities = It declares no capabilities. List what it may use.
script-capability-unknown = I don’t know the capability { $name }. Check the spelling, or connect what provides it.
script-capability-foreign = It needs { $name }, and Retinue has no Apple, Spotify, phone or widget capabilities. Take that part out.
script-capability-needs-host = { $name } needs a bare host, as in { $name }:example.com.
script-capability-takes-no-host = { $name } takes no host. Remove the colon and what follows it.
script-name-invalid = “{ $name }” can’t name a judgment, a text or a setting. Use letters, digits and underscores, with no digit first.
script-judgment-empty = The judgment { $name } has no question. Write one that is answered yes or no.
script-write-length = The instruction for the text { $name } must have 1 to { $most } characters.
script-param-twice = Two settings are named { $name }. Rename one.
script-param-needs-options = The setting { $name } is a choice with no options. List them.

## Settings

script-param-missing = The setting “{ $name }” has no value. Give it one.
script-param-undeclared = The routine has no setting named { $name }. Remove that value.
script-param-invalid =
    “{ $value }” doesn’t fit the setting “{ $name }”. Give { $type ->
       *[text] some text
        [number] a number
        [boolean] true or false
        [date] a date with its year, such as 2027-01-31
        [time] a time such as 18:30
        [email] a bare email address
        [select] one of: { $options }
        [multiselect] a list of any of: { $options }
        [location] a place with its name, latitude and longitude
        [destinations] a list of destinations
    }.

## Runs

script-threw = Its code failed: { $message }
script-threw-at = Its code failed at line { $line }: { $message }
script-fault-no-run = Its code has no run() function.
script-fault-time = Its code ran for over { $most } seconds, so I stopped it. It may have an endless loop.
script-fault-overall = It took over { $most } minutes, so I stopped it.
script-fault-memory = Its code needed over { $most } MB of memory, so I stopped it.
script-fault-stack = Its code nested too deeply, so I stopped it. A function may be calling itself without end.
script-fault-unsettled = Its code waits for a promise that never settles.
script-fault-size = Its code passed on a value of over { $most } MB, so I stopped it.
script-too-many-calls = It made over { $most } calls in one run, so I stopped it.
script-too-many-texts = It asked for over { $most } written texts in one run.
script-state-too-large = It tried to keep over { $kb } KB between runs.
script-undeclared-call = It called { $name }, which its manifest doesn’t declare.
script-undeclared-host = It tried to reach { $host } with { $name }, and its manifest doesn’t declare that host.
script-needs-url = The call needs a whole address, such as https://example.com/feed.
script-helper-undeclared = It ran the routine { $id }, which its manifest doesn’t list under “uses”.
script-helper-missing = It uses the routine { $id }, which isn’t here. Add that one first.
script-helper-loop = The routine { $id } ends up running itself.
script-helper-depth = Running { $id } would chain more than { $most } routines.
script-helper-needs-more = The routine { $id } needs { $capabilities }, which this one doesn’t declare.

## Tests

script-no-tests = It has no tests. Add at least one.
script-in-test = Test “{ $test }”: { $problem }
script-expected-count = Calls to { $name }: expected { $expected }, got { $actual }.
script-expected-call = Expected { $name } with “{ $text }”, but it was never called.
script-expected-text = Expected “{ $text }” in { $name }, but got “{ $sent }”.
script-unexpected-text = “{ $text }” should not be in { $name }, but it is.
script-expected-state = Expected it to keep { $expected } as “{ $key }”, but it kept { $actual }.

## The command line

script-cli-routines = test, import and compile routines
script-cli-test = check a routine’s manifest, tests and reach; needs no model or data folder
script-cli-path = a routine’s JSON file or folder, or a folder that holds routines
script-cli-passed = ✓ { $id } passed { $checks } checks.
script-cli-failed = ✗ { $id } failed:
script-cli-no-mcp = This command reads no data folder, so it knows no MCP server’s tools. For a routine that uses one, run retinue routines import, which makes the same checks.
script-cli-total = { $passed } of { $total } routines passed.
