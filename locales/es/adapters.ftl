## Channels

channel-terminal = Terminal
channel-telegram = Telegram
channel-telegram-steps =
    1. En Telegram, abre @BotFather y envía /newbot.
    2. Dale al bot un nombre y un nombre de usuario.
    3. Copia el token con el que responde BotFather.
channel-unreachable = No hay conexión. Sigo intentándolo.
channel-busy = Me pidió ir más despacio. Lo intentaré de nuevo en breve.
channel-bad-token = Rechaza el token. Introduce uno nuevo con “retinue setup” o en /admin.
channel-refused = Lo rechazó: { $reason }
telegram-conflict = Otro programa está leyendo los mensajes de este bot. Detenlo, o dale a Retinue un bot propio.

## Models

model-needs-setting = { $model } necesita { $name }, que no está configurado. Añádelo con “retinue setup” o en /admin.
model-unreachable = No obtuve respuesta de { $model }. Revisa la conexión y vuelve a pedirlo.
model-busy = { $model } está ocupado o caído. Vuelve a pedirlo en un rato.
model-bad-key = La clave de { $model } fue rechazada. Introduce una nueva con “retinue setup” o en /admin.
model-no-credit = La cuenta de { $model } se quedó sin saldo. Recárgala con su proveedor, o elige otro modelo en /settings.
model-not-found = El proveedor no conoce { $model }. Revisa su nombre en la configuración o en /settings. Con un servidor propio, revisa también la dirección: suele terminar en /v1.
model-refused = { $model } rechazó la solicitud ({ $reason }). Prueba /new, u otro modelo en /settings.
