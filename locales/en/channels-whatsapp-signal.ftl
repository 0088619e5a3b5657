channel-whatsapp = WhatsApp (Cloud API)
channel-whatsapp-steps =
    This is Meta’s official service. It needs a public HTTPS address, and Meta charges for some messages.
    1. At developers.facebook.com, make an app with WhatsApp, and add a number.
    2. Copy a system user’s token, the phone number ID and the app secret. Make up a verify token.
    3. Once they are saved, set the app’s webhook to your address + /hooks/whatsapp, and subscribe to “messages”.
    4. Make a template named retinue_waiting (English, US), such as “I have a message for you. Reply to read it.”
whatsapp-window-closed = WhatsApp lets me write only for 24 hours after your last message. Write to me there to get what is waiting.
whatsapp-no-template = The WhatsApp template { $name } could not be sent, so messages wait unannounced. Have it approved in WhatsApp Manager. { $reason }
whatsapp-blocked = Meta has restricted this account. See WhatsApp Manager, then write to me there so that I try again.
whatsapp-payment = Meta can’t charge this account. Mend its payment method, then write to me there so that I try again.

channel-baileys = WhatsApp (linked device)
channel-baileys-steps =
    This is unofficial, and WhatsApp may ban the number. Use a spare one.
    1. Answer yes to switch it on.
    2. On the phone, open WhatsApp, then Linked devices, then Link a device.
    3. Scan the code that /admin shows while Retinue runs.
baileys-off = It is off. Set BAILEYS_ENABLED to yes to switch it on, or remove that setting.
baileys-unlinked = The phone has unlinked me. Scan the new code in /admin.
baileys-replaced = Another program has taken over this link. Stop it, then restart Retinue.
baileys-banned = WhatsApp refuses this number, and may have banned it. Check on the phone, then restart Retinue.
baileys-undelivered = WhatsApp would not deliver it. Check on the phone whether the number is restricted.

channel-signal = Signal
channel-signal-steps =
    1. Run signal-cli-rest-api with MODE=native, on a port that only this machine can reach.
    2. Enter its address, such as http://127.0.0.1:8080, and the Signal number with its country code.
    3. If that number is not linked yet, scan the code that /admin shows: in Signal, Settings, then Linked devices.
signal-bad-setting = A setting for Signal is wrong ({ $problems }). Change it with “retinue setup” or in /admin.
signal-wrong-server = What answers at SIGNAL_API_URL is not signal-cli-rest-api. Check the address.
signal-needs-websocket = The server runs in json-rpc mode. Start it with MODE=native, or set SIGNAL_MODE to websocket.
signal-needs-polling = The server does not run in json-rpc mode. Remove SIGNAL_MODE, or start it with MODE=json-rpc.
signal-captcha = Signal wants a captcha solved before it sends more. Solve it with signal-cli’s submitRateLimitChallenge.
