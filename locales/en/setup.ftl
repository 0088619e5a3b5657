cli-setup = choose a model, an address and chat apps; safe to run again
setup-needs-terminal = Set-up asks questions, so it needs a terminal. Without one, use environment variables, or the link that “retinue admin” prints.
setup-intro = Welcome to Retinue
setup-outro = All set. “retinue setup” changes any of this.
setup-cancelled = Cancelled. Any step that you had finished is saved.
setup-stopped = Set-up can’t go on. { $reason }
setup-required = This can’t be empty.
setup-field = { $label }{ $note ->
        [saved] {" "}(saved; leave it empty to keep it)
        [optional] {" "}(optional)
       *[none] {""}
    }
setup-fixed = The environment sets { $names }, and it wins. Change that where Retinue is started.
setup-blank-key = The vault’s key is blank. Put back the data folder’s vault.key, or set RETINUE_VAULT_KEY to a long secret.
setup-saved = Saved.

## Models

setup-provider = Which model should do the thinking?
setup-provider-anthropic = Anthropic (Claude)
setup-provider-anthropic-steps = Create a key at console.anthropic.com, under API keys.
setup-provider-openai = OpenAI
setup-provider-openai-steps = Create a key at platform.openai.com, under API keys. Leave the server’s address empty, unless you use another provider that speaks OpenAI’s protocol.
setup-provider-local = A server of my own (Ollama, llama.cpp…)
setup-provider-local-steps = Its calls are counted as free. Ollama’s address is http://127.0.0.1:11434/v1.
setup-provider-jev = Jev
setup-provider-jev-steps = Jev answers yes-or-no questions for less than a chat model. Enter a key from TypeSafe.
setup-provider-laya = Laya
setup-provider-laya-steps = Laya answers yes-or-no questions on a server of your own. Enter its address.
setup-provider-embeddings = Embeddings
setup-provider-embeddings-steps = Embeddings find facts by meaning, and so every fact is sent to this service. Without an address, OpenAI’s settings are used.
setup-provider-none = None for now: commands, reminders and ready-made routines still work
setup-keep = Keep { $model }
setup-model = The model’s name
setup-model-works = It works. The test cost { $cost }.
setup-model-saved = Using { $model }.
setup-model-fixed = The environment sets RETINUE_MODEL, so the main model is still { $model }.
setup-model-forgotten = The key and address are deleted.
purpose-test = Testing keys
setup-trial-failed = The test failed, and nothing was changed. { $reason }
field-ANTHROPIC_API_KEY = API key
field-ANTHROPIC_BASE_URL = The server’s address
field-OPENAI_API_KEY = API key
field-OPENAI_BASE_URL = The server’s address
field-TYPESAFE_API_KEY = API key
field-TYPESAFE_BASE_URL = The server’s address
field-LAYA_API_KEY = API key
field-LAYA_BASE_URL = The server’s address
field-RETINUE_EMBEDDING_MODEL = The model, such as openai/text-embedding-3-small or local/nomic-embed-text
field-RETINUE_EMBEDDING_BASE_URL = The server’s address
field-RETINUE_EMBEDDING_API_KEY = That server’s API key
field-RETINUE_DAILY_LIMIT_USD = The house’s daily limit, in dollars
field-RETINUE_ALLOW_HOSTS = Private hosts that may be reached, such as nas.local, 192.168.1.5:8123

## Channels

setup-channel = Connect a chat app?
setup-channel-none = No, go on
setup-ready = { $name } (set up)
setup-channel-pair = Pair a chat
setup-channel-change = Change its settings
setup-channel-disconnect = Disconnect
setup-channel-saved = { $name } is connected.
setup-channel-disconnected = { $name } is disconnected, and its keys are deleted.
setup-channel-slow = It has not come up yet. Choose it again to keep waiting.
setup-scan = Scan this code with the app on your phone, under Linked devices.
field-TELEGRAM_BOT_TOKEN = Bot token
field-TELEGRAM_API_ROOT = The API’s address
field-WHATSAPP_TOKEN = Access token
field-WHATSAPP_PHONE_ID = Phone number ID
field-WHATSAPP_APP_SECRET = App secret
field-WHATSAPP_VERIFY_TOKEN = Verify token, which you make up
field-WHATSAPP_TEMPLATE = Message template
field-WHATSAPP_TEMPLATE_LANGUAGE = The template’s language
field-WHATSAPP_API_ROOT = The API’s address
field-BAILEYS_ENABLED = Type “yes” to link a number
field-SIGNAL_API_URL = The REST API’s address
field-SIGNAL_NUMBER = Retinue’s phone number
field-SIGNAL_MODE = The REST API’s mode
field-SIGNAL_POLL_SECONDS = Seconds between checks
field-SLACK_BOT_TOKEN = Bot token (xoxb-…)
field-SLACK_APP_TOKEN = App-level token (xapp-…)
field-SLACK_API_ROOT = The API’s address
field-DISCORD_BOT_TOKEN = Bot token
field-DISCORD_API_ROOT = The API’s address

## The address

setup-reach = How will phones reach the admin page? People connect their accounts there.
setup-reach-machine = They won’t: only this computer
setup-reach-machine-steps = Chat works from anywhere. Links to this page only open here.
setup-reach-network = Over the home network
setup-reach-network-steps = It works on the same Wi-Fi, without encryption or passkeys. Choose it only on a network that you trust.
setup-reach-tailscale = Through Tailscale
setup-reach-tailscale-steps = Run “tailscale serve --bg { $port }” on this computer, and enter the address that it prints.
setup-reach-public = At a public address
setup-reach-public-steps = Point an HTTPS proxy or tunnel on this computer at port { $port }, and enter its address. Webhooks need this.
setup-reach-url = The address, for Tailscale or a public one
setup-reach-bad-url = Enter an address with nothing after its name, such as https://retinue.example.com.
setup-reach-saved = Links now begin with { $address }
