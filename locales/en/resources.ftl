resource-add = Add
resource-remove = Remove
resource-empty = None yet.

## Fields

field-on = Yes
field-off = No
field-none = None
field-now = Now: { $value }
field-type-first = Send it as a message.
field-type = Write the new value.
field-done = Done
field-list-hint = Write them with commas between, or one to a line.
field-not-number = “{ $typed }” is not a number. Write one such as 12 or 0.5.
field-number-ambiguous = “{ $typed }” could be thousands or a decimal. Write it with no thousands separator, and with more or fewer than three decimals.
field-not-dollars = “{ $typed }” is not an amount of dollars. Write one such as 5 or 0.50.

## Changes

patch-add = Add “{ $title }”
patch-change = Change “{ $title }”
patch-remove = Remove “{ $title }”
patch-difference = { $name }: { $before } → { $after }
patch-final = This can’t be undone.
patch-confirm = Confirm
patch-saved = Saved.
patch-removed = Removed.
patch-open = Open
patch-undone = Undone.
patch-history = History
patch-no-change = That is how it is already.
patch-not-yours = That is not yours to change.
patch-unknown-field = There is no setting named { $name }.
patch-stale = It has changed since I showed you this, so I did nothing. Cancel this and ask again.
patch-private = Settings are private, so ask me about them in our own chat.
