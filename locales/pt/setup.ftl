cli-setup = escolhe um modelo, um endereço e apps de chat; pode rodar de novo
setup-needs-terminal = A configuração faz perguntas, então precisa de um terminal. Sem ele, use variáveis de ambiente, ou o link que “retinue admin” mostra.
setup-intro = Boas-vindas ao Retinue
setup-outro = Tudo pronto. “retinue setup” muda qualquer parte disto.
setup-cancelled = Cancelado. As etapas que você concluiu estão salvas.
setup-stopped = A configuração não pode continuar. { $reason }
setup-required = Isto não pode ficar vazio.
setup-field = { $label }{ $note ->
        [saved] {" "}(salvo; deixe vazio para manter)
        [optional] {" "}(opcional)
       *[none] {""}
    }
setup-fixed = O ambiente define { $names }, e ele prevalece. Mude isso onde o Retinue é iniciado.
setup-blank-key = A chave do cofre está em branco. Reponha o vault.key da pasta de dados, ou defina RETINUE_VAULT_KEY com um segredo longo.
setup-saved = Salvo.

## Models

setup-provider = Qual modelo deve pensar?
setup-provider-anthropic = Anthropic (Claude)
setup-provider-anthropic-steps = Crie uma chave em console.anthropic.com, em API keys.
setup-provider-openai = OpenAI
setup-provider-openai-steps = Crie uma chave em platform.openai.com, em API keys. Deixe o endereço do servidor vazio, a menos que use outro provedor que fale o protocolo da OpenAI.
setup-provider-local = Um servidor meu (Ollama, llama.cpp…)
setup-provider-local-steps = As chamadas contam como gratuitas. O endereço do Ollama é http://127.0.0.1:11434/v1.
setup-provider-jev = Jev
setup-provider-jev-steps = O Jev responde perguntas de sim ou não por menos que um modelo de chat. Informe uma chave da TypeSafe.
setup-provider-laya = Laya
setup-provider-laya-steps = O Laya responde perguntas de sim ou não em um servidor seu. Informe o endereço dele.
setup-provider-embeddings = Embeddings
setup-provider-embeddings-steps = Os embeddings encontram fatos pelo sentido, por isso todo fato é enviado a este serviço. Sem um endereço, valem as configurações da OpenAI.
setup-provider-none = Nenhum por enquanto: comandos, lembretes e rotinas prontas continuam funcionando
setup-keep = Manter { $model }
setup-model = O nome do modelo
setup-model-works = Funciona. O teste custou { $cost }.
setup-model-saved = Usando { $model }.
setup-model-fixed = O ambiente define RETINUE_MODEL, então o modelo principal continua sendo { $model }.
setup-model-forgotten = A chave e o endereço foram apagados.
purpose-test = Testes de chaves
setup-trial-failed = O teste falhou, e nada mudou. { $reason }
field-ANTHROPIC_API_KEY = Chave de API
field-ANTHROPIC_BASE_URL = O endereço do servidor
field-OPENAI_API_KEY = Chave de API
field-OPENAI_BASE_URL = O endereço do servidor
field-TYPESAFE_API_KEY = Chave de API
field-TYPESAFE_BASE_URL = O endereço do servidor
field-LAYA_API_KEY = Chave de API
field-LAYA_BASE_URL = O endereço do servidor
field-RETINUE_EMBEDDING_MODEL = O modelo, como openai/text-embedding-3-small ou local/nomic-embed-text
field-RETINUE_EMBEDDING_BASE_URL = O endereço do servidor
field-RETINUE_EMBEDDING_API_KEY = A chave de API desse servidor
field-RETINUE_DAILY_LIMIT_USD = O limite diário da casa, em dólares
field-RETINUE_ALLOW_HOSTS = Hosts privados que podem ser acessados, como nas.local, 192.168.1.5:8123

## Channels

setup-channel = Conectar um app de chat?
setup-channel-none = Não, continuar
setup-ready = { $name } (configurado)
setup-channel-pair = Parear uma conversa
setup-channel-change = Mudar as configurações
setup-channel-disconnect = Desconectar
setup-channel-saved = { $name } está conectado.
setup-channel-disconnected = { $name } foi desconectado, e as chaves foram apagadas.
setup-channel-slow = Ainda não conectou. Escolha de novo para continuar esperando.
setup-scan = Leia este código com o app no celular, em Dispositivos conectados.
field-TELEGRAM_BOT_TOKEN = Token do bot
field-TELEGRAM_API_ROOT = O endereço da API
field-WHATSAPP_TOKEN = Token de acesso
field-WHATSAPP_PHONE_ID = ID do número de telefone
field-WHATSAPP_APP_SECRET = Chave secreta do app
field-WHATSAPP_VERIFY_TOKEN = Token de verificação, que você inventa
field-WHATSAPP_TEMPLATE = Modelo de mensagem
field-WHATSAPP_TEMPLATE_LANGUAGE = Idioma do modelo de mensagem
field-WHATSAPP_API_ROOT = O endereço da API
field-BAILEYS_ENABLED = Digite “sim” para conectar um número
field-SIGNAL_API_URL = O endereço da API REST
field-SIGNAL_NUMBER = O número de telefone do Retinue
field-SIGNAL_MODE = O modo da API REST
field-SIGNAL_POLL_SECONDS = Segundos entre as consultas
field-SLACK_BOT_TOKEN = Token do bot (xoxb-…)
field-SLACK_APP_TOKEN = Token do app (xapp-…)
field-SLACK_API_ROOT = O endereço da API
field-DISCORD_BOT_TOKEN = Token do bot
field-DISCORD_API_ROOT = O endereço da API

## The address

setup-reach = Como os celulares vão chegar à página de administração? É nela que as pessoas conectam suas contas.
setup-reach-machine = Não vão: só este computador
setup-reach-machine-steps = O chat funciona de qualquer lugar. Os links desta página só abrem aqui.
setup-reach-network = Pela rede de casa
setup-reach-network-steps = Funciona no mesmo Wi-Fi, sem criptografia nem chaves de acesso. Escolha só em uma rede de confiança.
setup-reach-tailscale = Pelo Tailscale
setup-reach-tailscale-steps = Execute “tailscale serve --bg { $port }” neste computador e informe o endereço que aparecer.
setup-reach-public = Por um endereço público
setup-reach-public-steps = Aponte um proxy ou túnel HTTPS deste computador para a porta { $port } e informe o endereço dele. Webhooks precisam disso.
setup-reach-url = O endereço, do Tailscale ou público
setup-reach-bad-url = Informe um endereço sem nada depois do nome, como https://retinue.example.com.
setup-reach-saved = Os links agora começam com { $address }
