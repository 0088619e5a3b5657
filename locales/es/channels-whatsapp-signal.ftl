channel-whatsapp = WhatsApp (Cloud API)
channel-whatsapp-steps =
    Es el servicio oficial de Meta. Necesita una dirección HTTPS pública, y Meta cobra algunos mensajes.
    1. En developers.facebook.com, crea una app con WhatsApp y añade un número.
    2. Copia el token de un usuario del sistema, el ID del número de teléfono y el secreto de la app. Inventa un token de verificación.
    3. Una vez guardados, pon como webhook de la app tu dirección + /hooks/whatsapp, y suscríbete a “messages”.
    4. Crea una plantilla llamada retinue_waiting (inglés de EE. UU.), como “Tengo un mensaje para ti. Responde para leerlo.”
whatsapp-window-closed = WhatsApp solo me deja escribir durante 24 horas tras tu último mensaje. Escríbeme allí para recibir lo pendiente.
whatsapp-no-template = No se pudo enviar la plantilla de WhatsApp { $name }, así que los mensajes esperan sin aviso. Haz que la aprueben en WhatsApp Manager. { $reason }
whatsapp-blocked = Meta ha restringido esta cuenta. Revisa WhatsApp Manager y escríbeme por WhatsApp para que lo intente de nuevo.
whatsapp-payment = Meta no puede cobrar a esta cuenta. Corrige su método de pago y escríbeme por WhatsApp para que lo intente de nuevo.

channel-baileys = WhatsApp (dispositivo vinculado)
channel-baileys-steps =
    No es oficial, y WhatsApp puede bloquear el número. Usa uno que te sobre.
    1. Responde sí para activarlo.
    2. En el teléfono, abre WhatsApp, luego Dispositivos vinculados y Vincular un dispositivo.
    3. Escanea el código que muestra /admin mientras Retinue está en marcha.
baileys-off = Está desactivado. Pon yes en BAILEYS_ENABLED para activarlo, o quita ese ajuste.
baileys-unlinked = El teléfono me desvinculó. Escanea el código nuevo en /admin.
baileys-replaced = Otro programa ocupó esta vinculación. Detenlo y reinicia Retinue.
baileys-banned = WhatsApp rechaza este número, y puede que lo haya bloqueado. Compruébalo en el teléfono y reinicia Retinue.
baileys-undelivered = WhatsApp no quiso entregarlo. Comprueba en el teléfono si el número está restringido.

channel-signal = Signal
channel-signal-steps =
    1. Ejecuta signal-cli-rest-api con MODE=native, en un puerto al que solo llegue esta máquina.
    2. Introduce su dirección, como http://127.0.0.1:8080, y el número de Signal con su código de país.
    3. Si ese número aún no está vinculado, escanea el código que muestra /admin: en Signal, Ajustes y luego Dispositivos vinculados.
signal-bad-setting = Un ajuste de Signal está mal ({ $problems }). Cámbialo con “retinue setup” o en /admin.
signal-wrong-server = Lo que responde en SIGNAL_API_URL no es signal-cli-rest-api. Revisa la dirección.
signal-needs-websocket = El servidor está en modo json-rpc. Inícialo con MODE=native, o pon websocket en SIGNAL_MODE.
signal-needs-polling = El servidor no está en modo json-rpc. Quita SIGNAL_MODE, o inícialo con MODE=json-rpc.
signal-captcha = Signal pide resolver un captcha antes de enviar más. Resuélvelo con submitRateLimitChallenge, de signal-cli.
