repair-redo = Redo with the agent
repair-working = I’m doing the task of “{ $name }” again, without changing anything, and will write a new version from that. This can take a few minutes.
repair-still-working = I’m still working on “{ $name }”.
repair-not-done = I couldn’t do the task of “{ $name }” either, so it is as it was.
repair-gave-up = I couldn’t make a new version of “{ $name }” that I trust in { $attempts } attempts, so it is as it was. The last one had this fault:
repair-interrupted = I couldn’t finish the repair, so the routine is as it was.
repair-stale = “{ $name }” has changed since I began this repair, so I dropped it. /routines shows how it is now.

## The lesson

repair-error = “{ $name }” broke: { $error }
repair-passed = The new version passed { $count } checks, the old tests among them.
repair-read = It did: { $what }
repair-would = It would: { $what }
repair-more = And { $count } more.
repair-changes = See the changes
repair-revision = Repaired
repair-accepted = The repaired version is in place. The old one is under Versions.
