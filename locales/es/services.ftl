service-expired = { $service } ya no acepta la clave guardada: es incorrecta, caducó o fue revocada. Vuelve a conectar la cuenta en /admin.
service-limited = { $service } está limitando las solicitudes. Inténtalo de nuevo en { $wait }.
service-forbidden = { $service } no deja que esta cuenta haga eso ({ $reason }). Dale ese permiso a su clave.
service-not-found = { $service } no lo encuentra ({ $reason }). Revisa el nombre, y que la cuenta pueda verlo.
service-refused = { $service } lo rechazó ({ $reason }). Revisa lo que se pidió.
service-garbled = No entendí la respuesta de { $service }. Revisa la dirección de la cuenta en /admin, o inténtalo más tarde.
service-plain-http = No enviaré una clave a { $host } sin cifrar. Usa una dirección que empiece por https://.
service-bad-name = “{ $name }” no es un nombre válido allí. Revísalo.
service-too-many = Esa lista tiene más de { $most } elementos, más de los que leo. Pide una parte.
service-undo-by-hand = El servicio nunca confirmó ese cambio, así que no lo encuentro. Deshazlo tú allí.
field-token = Token
field-api_root = Dirección de la API

## GitHub

account-github-steps =
    En GitHub, abre Settings, Developer settings, Personal access tokens, y crea un token “fine-grained”.
    Elige sus repositorios. Déjale escribir en Issues, Pull requests y Contents, y leer Commit statuses.
    Para Sponsors, crea en su lugar un token clásico con repo, read:user y read:org.
github-edited-since = Ese issue se editó después, así que lo dejé. Cámbialo en GitHub.
github-merged-since = Ese pull request ya se fusionó, así que lo dejé. Reviértelo en GitHub.
github-withdrawn = Esta revisión fue retirada.
github-sponsors-hidden = Este token no puede ver esos ingresos de Sponsors. Conecta un token clásico con read:user y read:org, del dueño de la cuenta.

## Text that is sent

service-too-long = Ese texto es demasiado largo para enviarlo allí. Déjalo en menos de { $most } caracteres.
service-text-changed = No encuentro ese texto como lo dejé, así que no quité nada. Elimínalo tú allí.

## Web search

account-search-steps =
    Para Brave, crea una clave en api-dashboard.search.brave.com y deja la dirección vacía.
    Para SearXNG, da su dirección y añade json a search.formats en su settings.yml.
field-search-engine = Buscador
field-search-key = Clave de Brave
search-no-json = Este SearXNG no responde a programas. Añade json a search.formats en su settings.yml.
search-engines-down = SearXNG no encontró nada, y algunos de sus buscadores no respondieron. Inténtalo más tarde.

## Todoist

account-todoist-steps = En Todoist, abre Configuración, Integraciones, Desarrollador, y copia el token de API.
todoist-not-moved = Todoist no quiso devolver esa tarea a su fecha. Cámbiala allí.

## Notion

account-notion-steps =
    En notion.so/profile/integrations, crea una integración interna que pueda leer, actualizar e insertar contenido, y copia su secreto.
    En cada página que yo pueda usar, abre el menú, luego Conexiones, y añade la integración.
notion-bad-page = Esa no es la dirección de una página de Notion. Copia su enlace, o busca la página primero.

## Obsidian

account-obsidian-steps = Da la ruta completa de la carpeta de la bóveda en la máquina donde me ejecuto. Solo el propietario puede conectar una.
field-obsidian-folder = Carpeta
obsidian-owner-only = Solo el propietario puede conectar una carpeta de esta máquina. Guarda tus notas en Notion, o usa /remember.
obsidian-no-folder = No hay ninguna carpeta en { $folder }. Da su ruta completa, en /admin.
obsidian-data-folder = Esa carpeta contiene mis propios datos, o está dentro de ellos. Indica la carpeta de la bóveda.
obsidian-outside = “{ $note }” está oculta, es un enlace o queda fuera de la bóveda. Indica una nota que esté dentro.
obsidian-which-note = Varias notas tienen ese nombre: { $notes }. Indica una con su carpeta.
obsidian-too-large = { $note } pesa más de { $megabytes } MB, más de lo que leo. Divídela, o sácala de la bóveda.
obsidian-file-fault = No pude usar los archivos de la bóveda ({ $code }). Revisa el nombre de la nota, los permisos de la carpeta y el disco.

## Home Assistant

account-ha-steps =
    En Home Assistant, abre tu perfil, luego Seguridad, y crea un token de acceso de larga duración.
    Da la dirección en la que lo abres, como http://homeassistant.local:8123.
ha-critical = { $name } podría afectar a una cerradura, alarma, persiana, válvula o sirena, o no se puede deshacer, así que no se hizo nada. Usa ha.critical, que pregunta antes.
ha-target-in-data = Los detalles no pueden nombrar dispositivos ({ $field }). Indícalos todos en entity_id.
ha-no-device = Home Assistant no tiene el dispositivo { $name } para { $domain }. Busca su nombre entre los dispositivos.
ha-unavailable = Home Assistant no llega ahora a ese dispositivo. Comprueba que tenga corriente.
ha-no-earlier-state = Home Assistant no sabía cómo estaba antes ese dispositivo. Ajústalo tú allí.

## Slack and Discord

account-slack-steps =
    En api.slack.com/apps, crea una app con los permisos chat:write, channels:read, groups:read, channels:history, groups:history y users:read.
    Instálala, copia su token e invítala a cada canal que yo pueda usar.
field-slack-channel = Canal donde publicar
slack-out-of-reach = Tu cuenta de Slack no está en ese canal. Revisa su nombre e invita a la app.
account-discord-steps = En los ajustes del canal de Discord, abre Integraciones, Webhooks, crea uno y copia su dirección.
field-discord-webhook = Dirección del webhook
discord-too-long = Ese texto necesita más de { $most } mensajes de Discord. Acórtalo.
discord-partly = Solo { $sent } de { $parts } partes llegaron a Discord. { $reason }

## Stripe

account-stripe-steps = En Stripe, abre Desarrolladores, Claves de API, y crea una clave restringida que solo pueda leer Balance y Charges.
field-stripe-key = Clave restringida

## WhatsApp, to other people

whatsapp-needs-cloud = Solo escribo a otras personas con la Cloud API de WhatsApp, nunca desde un dispositivo vinculado. El propietario puede configurarla en /admin.
whatsapp-bad-number = No sé con certeza de quién es el número { $number }. Escríbelo con un + y su código de país.
whatsapp-stranger-window = WhatsApp solo me deja escribir a alguien en las 24 horas siguientes a su último mensaje. Pídele que escriba antes a este número.

## Audio

purpose-speech = Lectura en voz alta
audio-service = El servicio de voz
audio-install = Para leer en voz alta hace falta { $program }. El propietario puede instalarlo con “sudo apt install { $program }” o “brew install { $program }”.
audio-no-language = No tengo voz para “{ $language }”. Indica un código de idioma, como es o pt-BR.
audio-no-text = No hay nada que leer en voz alta. Dame un texto.
audio-failed = No pude hacer la grabación. El propietario puede comprobar que ffmpeg y la voz funcionan en esta máquina.
whatsapp-dropped = Tu mensaje a { $number } no se entregó. { $reason }
