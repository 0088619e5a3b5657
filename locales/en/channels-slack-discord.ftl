channel-file-too-large = That file is over { $megabytes } MB. Send a smaller one.
channel-file-gone = I couldn’t fetch that file. Send it again.

## Slack

channel-slack = Slack
channel-slack-steps =
    1. At api.slack.com/apps, create an app from the manifest in docs/channels/slack.md.
    2. Under Basic Information, generate an app-level token with connections:write. It starts with xapp-.
    3. Under Install App, install it and copy the bot token. It starts with xoxb-.
    4. In Slack, write commands with ! in place of /, as in !start CODE.
slack-bad-bot-token = It rejects the bot token. Enter the one that starts with xoxb- with “retinue setup” or in /admin.
slack-bad-app-token = It rejects the app-level token. Enter the one that starts with xapp- with “retinue setup” or in /admin.
slack-missing-scope = The Slack app lacks a permission. Update it from the manifest in docs/channels/slack.md and install it again.
slack-not-in-channel = I am not in that Slack channel. Invite me to it.
slack-outside-file = That file is kept outside Slack. Upload the file itself.

## Discord

channel-discord = Discord
channel-discord-steps =
    1. At discord.com/developers/applications, create an application.
    2. Under Bot, turn on Message Content Intent, then reset the token and copy it.
    3. Add the bot to a server of yours with the link in docs/channels/discord.md.
discord-needs-intent = The bot may not read messages. Turn on Message Content Intent under Bot at discord.com/developers/applications, then restart Retinue.
discord-resting = I have reconnected too often, so I am waiting a few minutes to keep the token safe.
discord-no-permission = I may not write in that Discord channel. Give my role permission to view it and send messages.
discord-closed-dms = Discord won’t let me write to you. Share a server with me and allow direct messages from it.
discord-too-large = The file is over Discord’s limit, usually 10 MB. Ask for it on another channel.
