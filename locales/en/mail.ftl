account-mail-steps =
    Enter your address and an app password, which you make in your provider’s security settings. For Gmail, that is myaccount.google.com/apppasswords.
    The servers of the big providers are known. For another, enter them too.
field-mail-address = Email address
field-mail-password = App password
field-mail-name = Your name, as recipients see it
field-mail-user = User name, if it is not the address
field-mail-imap_server = IMAP server, as host or host:port
field-mail-smtp_server = SMTP server, as host or host:port
mail-destination = Email to { $address }
mail-no-password = The mail account has no password. Enter an app password, or sign in with Google.
mail-microsoft = Microsoft doesn’t let programs in with a password. Forward that mail to another provider, and connect that account.
mail-bad-password = { $host } turned down the address or the password. Make a new app password, and connect the mail account again in /admin.
mail-insecure = I couldn’t make a secure connection to { $host }, so the password was not sent. Check the server’s name, port and certificate.
mail-busy = { $host } is busy ({ $reason }). Try again later.
mail-refused = { $host } refused ({ $reason }). Check what was asked, then try again.
mail-declined = { $host } wouldn’t do that. Try it in your mail app.
mail-gone = That message is no longer in the mailbox. Search for it again.
mail-draft-gone = That draft was already sent, changed or deleted. Look in your mail app.
mail-no-labels = { $host } keeps no labels. Use “starred”, or archive the message.
mail-bad-term = I can’t search this mailbox for “{ $term }”. Leave it out, or write it like after:2027/01/31, newer_than:2d or is:unread.
mail-long-query = That search is over { $most } characters. Make it shorter.
mail-too-broad = That search would go through too much mail. Narrow it by date, sender or subject.
mail-bad-address = “{ $address }” is not an email address. Write it like ana@example.com, with commas between several.
mail-many-recipients = One mail can go to at most { $most } people. Send it in parts.
mail-partly-sent = The mail went to { $taken }, but the server refused { $refused }. Check the spelling, and send it again only to them.
mail-no-list = That message offers no way to unsubscribe. Move it to the trash instead.
mail-unsubscribe-page = That list can only be left on its own page: { $link }

## A send that is held for ten minutes

mail-held = This mail goes out { $time }
mail-held-cancel = Cancel
mail-held-cancelled = Cancelled. The mail was not sent.
mail-held-sent = Sent
mail-held-failed = Sending this mail failed
mail-held-unknown = I can’t tell whether this mail went out, and I won’t repeat it blindly. Ask its recipient before you send it again.
mail-held-too-late = That mail has already left, so it can’t be cancelled.

## Gmail’s push

account-pubsub = Gmail push
account-pubsub-steps =
    1. In the Google Cloud project of your sign-in, turn on the Gmail and Pub/Sub APIs.
    2. Create a topic, and let gmail-api-push@system.gserviceaccount.com publish to it.
    3. Create a pull subscription to it, and a service account that is its Pub/Sub Subscriber.
field-pubsub-topic = Topic, as projects/…/topics/…
field-pubsub-subscription = Subscription, as projects/…/subscriptions/…
field-pubsub-key = The service account’s JSON key
pubsub-bad-key = That is not a service account’s key. Paste all of the JSON file that Google gave you.
pubsub-no-access = The service account can’t read that subscription. Check its name, and give the account the Pub/Sub Subscriber role.
