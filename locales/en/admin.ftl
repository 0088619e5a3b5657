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
