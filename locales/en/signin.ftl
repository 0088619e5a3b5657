command-admin = Open the admin page: accounts, code and devices
signin-link = This link signs you in. It works once, for { $life }:
signin-link-local = It only opens on the computer that runs Retinue. { $role ->
        [owner] To use it from a phone, choose an address on the page or in “retinue setup”.
       *[other] To use it from a phone, ask the owner to choose an address in “retinue setup”.
    }
signin-link-stopped = Retinue is not running. Run “retinue start” first.
signin-private-only = Ask me for that link in a private chat.
signin-revoked = { $name } is signed out.
signin-cli = print a one-use link to the admin page, for the owner
signin-passkey-added = The passkey is added.
signin-passkey-removed = The passkey is removed. Delete it from the device too.
signin-passkey-refused = That passkey was not accepted. Try again, or send /admin for a link.
