cli-setup = elige un modelo, una dirección y apps de chat; se puede repetir sin riesgo
setup-needs-terminal = La configuración hace preguntas, así que necesita una terminal. Sin ella, usa variables de entorno, o el enlace que muestra “retinue admin”.
setup-intro = Te damos la bienvenida a Retinue
setup-outro = Todo listo. Con “retinue setup” puedes cambiar cualquier cosa.
setup-cancelled = Cancelado. Los pasos que terminaste están guardados.
setup-stopped = La configuración no puede continuar. { $reason }
setup-required = Esto no puede quedar vacío.
setup-field =
    { $label }{ $note ->
        [saved] {" "}(guardado; déjalo vacío para conservarlo)
        [optional] {" "}(opcional)
       *[none] {""}
    }
setup-fixed = El entorno fija { $names }, y tiene prioridad. Cámbialo donde se inicia Retinue.
setup-blank-key = La clave de la bóveda está en blanco. Repón el vault.key de la carpeta de datos, o pon un secreto largo en RETINUE_VAULT_KEY.
setup-saved = Guardado.

## Models

setup-provider = ¿Qué modelo se encargará de pensar?
setup-provider-anthropic = Anthropic (Claude)
setup-provider-anthropic-steps = Crea una clave en console.anthropic.com, en API keys.
setup-provider-openai = OpenAI
setup-provider-openai-steps = Crea una clave en platform.openai.com, en API keys. Deja vacía la dirección del servidor, salvo que uses otro proveedor con el protocolo de OpenAI.
setup-provider-local = Un servidor propio (Ollama, llama.cpp…)
setup-provider-local-steps = Sus llamadas cuentan como gratuitas. La dirección de Ollama es http://127.0.0.1:11434/v1.
setup-provider-jev = Jev
setup-provider-jev-steps = Jev responde preguntas de sí o no por menos que un modelo de chat. Introduce una clave de TypeSafe.
setup-provider-laya = Laya
setup-provider-laya-steps = Laya responde preguntas de sí o no en un servidor tuyo. Introduce su dirección.
setup-provider-embeddings = Embeddings
setup-provider-embeddings-steps = Los embeddings encuentran datos por su significado, y por eso cada dato se envía a este servicio. Sin dirección, se usan los ajustes de OpenAI.
setup-provider-none = Ninguno por ahora: los comandos, los recordatorios y las rutinas listas funcionan igual
setup-keep = Mantener { $model }
setup-model = El nombre del modelo
setup-model-works = Funciona. La prueba costó { $cost }.
setup-model-saved = Se usará { $model }.
setup-model-fixed = El entorno fija RETINUE_MODEL, así que el modelo principal sigue siendo { $model }.
setup-model-forgotten = Se eliminaron la clave y la dirección.
purpose-test = Pruebas de claves
setup-trial-failed = La prueba falló, y no se cambió nada. { $reason }
field-ANTHROPIC_API_KEY = Clave de API
field-ANTHROPIC_BASE_URL = La dirección del servidor
field-OPENAI_API_KEY = Clave de API
field-OPENAI_BASE_URL = La dirección del servidor
field-TYPESAFE_API_KEY = Clave de API
field-TYPESAFE_BASE_URL = La dirección del servidor
field-LAYA_API_KEY = Clave de API
field-LAYA_BASE_URL = La dirección del servidor
field-RETINUE_EMBEDDING_MODEL = El modelo, como openai/text-embedding-3-small o local/nomic-embed-text
field-RETINUE_EMBEDDING_BASE_URL = La dirección del servidor
field-RETINUE_EMBEDDING_API_KEY = La clave de API de ese servidor
field-RETINUE_DAILY_LIMIT_USD = El límite diario de la casa, en dólares
field-RETINUE_ALLOW_HOSTS = Hosts privados a los que se puede llegar, como nas.local, 192.168.1.5:8123

## Channels

setup-channel = ¿Conectar una app de chat?
setup-channel-none = No, continuar
setup-ready = { $name } (configurado)
setup-channel-pair = Vincular un chat
setup-channel-change = Cambiar sus ajustes
setup-channel-disconnect = Desconectar
setup-channel-saved = { $name } está conectado.
setup-channel-disconnected = { $name } está desconectado, y sus claves, eliminadas.
setup-channel-slow = Aún no se ha conectado. Elígelo de nuevo para seguir esperando.
setup-scan = Escanea este código con la app de tu teléfono, en Dispositivos vinculados.
field-TELEGRAM_BOT_TOKEN = Token del bot
field-TELEGRAM_API_ROOT = La dirección de la API
field-WHATSAPP_TOKEN = Token de acceso
field-WHATSAPP_PHONE_ID = ID del número de teléfono
field-WHATSAPP_APP_SECRET = Secreto de la app
field-WHATSAPP_VERIFY_TOKEN = Token de verificación, que inventas tú
field-WHATSAPP_TEMPLATE = Plantilla de mensaje
field-WHATSAPP_TEMPLATE_LANGUAGE = El idioma de la plantilla
field-WHATSAPP_API_ROOT = La dirección de la API
field-BAILEYS_ENABLED = Escribe “sí” para vincular un número
field-SIGNAL_API_URL = La dirección de la API REST
field-SIGNAL_NUMBER = El número de teléfono de Retinue
field-SIGNAL_MODE = El modo de la API REST
field-SIGNAL_POLL_SECONDS = Segundos entre consultas
field-SLACK_BOT_TOKEN = Token del bot (xoxb-…)
field-SLACK_APP_TOKEN = Token de app (xapp-…)
field-SLACK_API_ROOT = La dirección de la API
field-DISCORD_BOT_TOKEN = Token del bot
field-DISCORD_API_ROOT = La dirección de la API

## The address

setup-reach = ¿Cómo llegarán los teléfonos a la página de administración? Allí cada persona conecta sus cuentas.
setup-reach-machine = No llegarán: solo esta máquina
setup-reach-machine-steps = El chat funciona desde cualquier lugar. Los enlaces a esta página solo se abren aquí.
setup-reach-network = Por la red de casa
setup-reach-network-steps = Funciona en el mismo wifi, sin cifrado ni llaves de acceso. Elígelo solo en una red de confianza.
setup-reach-tailscale = Con Tailscale
setup-reach-tailscale-steps = Ejecuta “tailscale serve --bg { $port }” en esta máquina e introduce la dirección que muestra.
setup-reach-public = En una dirección pública
setup-reach-public-steps = Apunta un proxy o túnel HTTPS de esta máquina al puerto { $port } e introduce su dirección. Los webhooks lo necesitan.
setup-reach-url = La dirección, de Tailscale o pública
setup-reach-bad-url = Introduce una dirección sin nada después del nombre, como https://retinue.example.com.
setup-reach-saved = Ahora los enlaces empiezan por { $address }
