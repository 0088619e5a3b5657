## Watches

watch-every = Every { $interval } it will { $what }, and run if there is something new.
watch-checked = Last check: { $time }.
watch-last-error = Its last check failed: { $error }
watch-failing = “{ $name }” can’t check for new things. I’ll keep trying, and it remembers what it has seen. { $error }
watch-open = Open it
watch-not-a-list = What it read is not a list of things. If that lasts, ask me for the routine again.

## Push

push-connecting = It is connecting, to hear of things as they happen.
push-up = It hears of things as they happen.
push-up-until = It hears of things as they happen, until { $time }.
push-down = It doesn’t hear of things as they happen just now, so it goes on checking. { $reason }
push-ended = The connection ended, and I’ll try it again at the next check.
push-no-account = None of your accounts can push. Connect one with /admin.
push-no-channel = That needs { $channel } to be connected, and you to be paired there.

## Webhooks

webhook-address = It runs when this address is called. Anyone who has it can do that:
webhook-local = That only works on this machine. The owner can set a public address with /admin.
webhook-replace = New address
webhook-replace-sure = Give “{ $name }” a new address? The old one stops working at once.
webhook-replace-yes = Yes, replace it
