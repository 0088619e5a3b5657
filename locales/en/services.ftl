service-expired = { $service } no longer accepts the saved key: it is wrong, expired or withdrawn. Connect the account again in /admin.
service-limited = { $service } is limiting requests. Try again in { $wait }.
service-forbidden = { $service } doesn’t let this account do that ({ $reason }). Give its key that permission.
service-not-found = { $service } can’t find that ({ $reason }). Check the name, and that the account can see it.
service-refused = { $service } refused ({ $reason }). Check what was asked.
service-garbled = I couldn’t understand the answer from { $service }. Check the account’s address in /admin, or try again later.
service-plain-http = I won’t send a key to { $host } unencrypted. Use an address that starts with https://.
service-bad-name = “{ $name }” is not a valid name there. Check it.
service-too-many = That list has over { $most } items, more than I read. Ask for less of it.
service-undo-by-hand = The service never confirmed that change, so I can’t find it. Undo it there yourself.
field-token = Token
field-api_root = API address

## GitHub

account-github-steps =
    On GitHub, open Settings, Developer settings, Personal access tokens, and make a fine-grained token.
    Choose its repositories. Let it write Issues, Pull requests and Contents, and read Commit statuses.
    For Sponsors, make a classic token with repo, read:user and read:org instead.
github-edited-since = That issue has been edited since, so I left it. Change it on GitHub.
github-merged-since = That pull request has been merged since, so I left it. Revert it on GitHub.
github-withdrawn = This review was withdrawn.
github-sponsors-hidden = This token can’t see that Sponsors income. Connect a classic token with read:user and read:org, from the account’s owner.

## Text that is sent

service-too-long = That text is too long to send there. Keep it under { $most } characters.
service-text-changed = I can’t find that text as I left it, so I removed nothing. Delete it there yourself.

## Web search

account-search-steps =
    For Brave, make a key at api-dashboard.search.brave.com and leave the address empty.
    For SearXNG, give its address, and add json to search.formats in its settings.yml.
field-search-engine = Search engine
field-search-key = Brave’s key
search-no-json = This SearXNG doesn’t answer programs. Add json to search.formats in its settings.yml.
search-engines-down = SearXNG found nothing, and some of its engines didn’t answer. Try again later.

## Todoist

account-todoist-steps = In Todoist, open Settings, Integrations, Developer, and copy the API token.
todoist-not-moved = Todoist wouldn’t move that task back. Change its date there.

## Notion

account-notion-steps =
    At notion.so/profile/integrations, make an internal integration that may read, update and insert content, and copy its secret.
    In each page that I may use, open the menu, then Connections, and add the integration.
notion-bad-page = That is not a Notion page’s address. Copy its link, or search for the page first.

## Obsidian

account-obsidian-steps = Give the whole path of the vault’s folder on the machine where I run. Only the owner can connect one.
field-obsidian-folder = Folder
obsidian-owner-only = Only the owner can connect a folder of this machine. Keep your notes in Notion, or use /remember.
obsidian-no-folder = There is no folder at { $folder }. Give its whole path, in /admin.
obsidian-data-folder = That folder holds my own data, or is inside it. Give the vault’s own folder.
obsidian-outside = “{ $note }” is hidden, a link, or outside the vault. Name a note inside it.
obsidian-which-note = Several notes have that name: { $notes }. Name one with its folder.
obsidian-too-large = { $note } is over { $megabytes } MB, more than I read. Split it, or move it out of the vault.
obsidian-file-fault = I couldn’t use the vault’s files ({ $code }). Check the note’s name, the folder’s permissions and the disk.

## Home Assistant

account-ha-steps =
    In Home Assistant, open your profile, then Security, and make a long-lived access token.
    Give the address that you open it at, such as http://homeassistant.local:8123.
ha-critical = { $name } could reach a lock, alarm, cover, valve or siren, or can’t be undone, so nothing was done. Use ha.critical, which asks first.
ha-target-in-data = The details can’t name devices ({ $field }). Give them all as entity_id.
ha-no-device = Home Assistant has no device { $name } for { $domain }. Look its name up among the devices.
ha-unavailable = Home Assistant can’t reach that device now. Check that it has power.
ha-no-earlier-state = Home Assistant didn’t know how that device was before. Set it there yourself.

## Slack and Discord

account-slack-steps =
    At api.slack.com/apps, make an app with the scopes chat:write, channels:read, groups:read, channels:history, groups:history and users:read.
    Install it, copy its token, and invite it to each channel that I may use.
field-slack-channel = Channel to post in
slack-out-of-reach = Your Slack account isn’t in that channel. Check its name, and invite the app to it.
account-discord-steps = In the Discord channel’s settings, open Integrations, Webhooks, make one, and copy its address.
field-discord-webhook = Webhook address
discord-too-long = That text needs more than { $most } Discord messages. Shorten it.
discord-partly = Only { $sent } of { $parts } parts reached Discord. { $reason }

## Stripe

account-stripe-steps = In Stripe, open Developers, API keys, and make a restricted key that may only read Balance and Charges.
field-stripe-key = Restricted key

## WhatsApp, to other people

whatsapp-needs-cloud = I only write to other people through WhatsApp’s Cloud API, never from a linked device. The owner can set it up in /admin.
whatsapp-bad-number = I can’t be sure whose number { $number } is. Write it with a plus and its country code.
whatsapp-dropped = Your message to { $number } was not delivered. { $reason }
whatsapp-stranger-window = WhatsApp only lets me write to someone within 24 hours of their last message. Ask them to write to this number first.

## Audio

purpose-speech = Reading aloud
audio-service = The speech service
audio-install = Reading aloud needs { $program }. The owner can install it with “sudo apt install { $program }” or “brew install { $program }”.
audio-no-language = I have no voice for “{ $language }”. Give a language code such as en or pt-BR.
audio-no-text = There is nothing to read aloud. Give me some text.
audio-failed = I couldn’t make the recording. The owner can check that ffmpeg and the voice work on this machine.
