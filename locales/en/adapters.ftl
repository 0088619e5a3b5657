## Channels

channel-terminal = Terminal
channel-telegram = Telegram
channel-telegram-steps =
    1. In Telegram, open @BotFather and send /newbot.
    2. Give the bot a name and a username.
    3. Copy the token that BotFather answers with.
channel-unreachable = It can’t be reached. I keep trying.
channel-busy = It asked me to slow down. I will try again shortly.
channel-bad-token = It rejects the token. Enter a new one with “retinue setup” or in /admin.
channel-refused = It refused: { $reason }
telegram-conflict = Another program is reading this bot’s messages. Stop it, or give Retinue a bot of its own.

## Models

model-needs-setting = { $model } needs { $name }, which is not set. Add it with “retinue setup” or in /admin.
model-unreachable = I couldn’t get an answer from { $model }. Check the connection, then ask again.
model-busy = { $model } is busy or down. Ask again in a little while.
model-bad-key = The key for { $model } was rejected. Enter a new one with “retinue setup” or in /admin.
model-no-credit = The account behind { $model } is out of credit. Top it up with its provider, or pick another model in /settings.
model-not-found = The provider doesn’t know { $model }. Check its name in set-up or /settings. With a server of your own, check the address too: it usually ends in /v1.
model-refused = { $model } refused the request ({ $reason }). Try /new, or another model in /settings.
