## The server

admin-cannot-listen = { $code ->
        [EADDRINUSE] The admin page and webhooks are off, because another program uses port { $port }. Stop it or set RETINUE_PORT to another port, then start Retinue again.
       *[other] The admin page and webhooks are off, because Retinue can’t listen on { $host }, port { $port } ({ $code }). Check RETINUE_HOST and RETINUE_PORT, then start it again.
    } Chat still works.
admin-refused = { $status ->
        [404] Not found
        [403] Not allowed
        [429] Too fast
       *[other] That didn’t work
    }
admin-no-page = There is no page at this address.
admin-wrong-host = Retinue doesn’t answer to this name. Open the link that /admin gives, or set RETINUE_PUBLIC_URL to this address.
admin-wrong-origin = Another site sent this request, so nothing was changed. If you use a proxy, set RETINUE_PUBLIC_URL to its address.
admin-stale-form = This form is out of date, so nothing was changed. Reload its page and try again.
admin-too-fast = That was too many requests. Try again in a minute.
admin-too-large = A form can hold 1 MB at most. Go back and shorten it.
admin-menu = Pages
admin-skip = Skip to the content

## Signing in

admin-sign-in = Sign in
admin-sign-in-as = This signs you in as { $name }.
admin-my-device = This is my own device: remember it for 180 days instead of 30
admin-signed-out = Send /admin to Retinue in a private chat, and open the link that it answers with.
admin-link-dead = This link was already used, or it has expired. Send /admin for a new one.
admin-some-browser = A browser
admin-devices = Devices
admin-this-device = { $name } (this one)
admin-device-detail = Last used { $used }. Signed out on { $until } if unused.
admin-sign-out = Sign out
admin-account = Your sign-in
admin-account-lead = Passkeys and devices
admin-passkeys = Passkeys
admin-passkeys-none = With a passkey, you sign in by fingerprint, face or security key, and need no link.
admin-passkey-add = Add a passkey
admin-passkey-use = Sign in with a passkey
admin-passkey-detail = Works at { $host }. Last used { $used }.
admin-passkey-failed = The browser gave no passkey. Try again, or send /admin for a link.
admin-passkey-impossible = Passkeys only work at localhost or an https address. Here, sign in with a link from /admin.

## Forms

admin-save = Save
admin-check-save = Check and save
admin-remove = Remove
admin-disconnect = Disconnect
admin-more = More settings
admin-go-on = Go on
admin-field-note = { $note ->
        [fixed] Set by the environment, so it can’t be changed here.
        [saved] Saved, and never shown. Leave it empty to keep it.
       *[optional] Optional.
    }

## The overview

admin-home = Overview
admin-home-lead = This page holds what a chat can’t: keys, sign-ins and code. Ask for everything else in chat.
admin-house = The house
admin-yours = Yours
admin-to-do = To do
admin-none-yet = None yet
admin-routine-count = { $count ->
        [0] None yet
        [one] One routine
       *[other] { $count } routines
    }
admin-address = Access from phones
admin-address-now = { $how ->
        [machine] Links only open on this computer
       *[other] { $address }
    }

## Chats

admin-chats = Chats
admin-your-chats = Your chats
admin-paired = You are paired on { $apps }.
admin-paired-none = You have not paired a chat yet. Connect a chat app, then send it a pairing code.
admin-pair = Get a pairing code
admin-chat-apps = Chat apps
admin-channel-state = { $state ->
        [up] Connected
        [down] Down
        [linking] Waiting for a scan
        [connecting] Connecting
       *[off] Not set up
    }
admin-status = Status
admin-set-up = Set-up
admin-last-error = Last error, { $time }: { $reason }
admin-webhook = Its webhook is
admin-qr = The QR code that links your phone
admin-invite = Invite someone
admin-invite-member = A member, who has their own routines and approvals
admin-invite-guest = A guest, whose changes wait for you
admin-invite-button = Get an invite code

## Models

admin-models = Models
admin-models-none = There is no model yet. Commands, reminders and ready-made routines work without one.
admin-providers = Providers
admin-helpers = Judges and search (optional)
admin-limits = Limits
admin-limits-lead = The daily limit, and the private hosts that may be reached
admin-model-main = In use
admin-model-ready = Set up
admin-model-use = Use it as the main model
admin-model-forget = Delete the key
admin-test = Test
admin-test-save = Test and save
admin-test-cost = A test is one short call, which counts in /costs.

## Accounts

admin-accounts = Accounts
admin-accounts-of = Accounts of { $name }
admin-accounts-lead = Keys are stored encrypted. No model, chat or other person sees them.
admin-accounts-none = There is no kind of account to connect.
admin-accounts-others = Accounts that you manage
admin-connected = Connected
admin-oauth = { $only ->
        [true] Sign in at the service
       *[false] Or sign in at the service
    }
admin-oauth-start = Go to its sign-in
admin-oauth-configure = Set it up for the house
admin-oauth-redirect = Register this redirect address with the service:
admin-oauth-unready = The owner must first set this service up, on this same page.
admin-oauth-leaving = On to the service’s sign-in
admin-oauth-elsewhere = The service will send you back to { $address }. Send /admin, and start from the link that it gives.
admin-oauth-stale = This sign-in was not started in this browser, or it is already over. Start again from Accounts.
admin-oauth-declined = The service gave no access, so nothing was connected. Start again from Accounts.
