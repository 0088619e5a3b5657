channel-file-too-large = Ese archivo pesa más de { $megabytes } MB. Envía uno más pequeño.
channel-file-gone = No pude descargar ese archivo. Vuelve a enviarlo.

## Slack

channel-slack = Slack
channel-slack-steps =
    1. En api.slack.com/apps, crea una app con el manifiesto de docs/channels/slack.md.
    2. En Basic Information, genera un token de app con connections:write. Empieza por xapp-.
    3. En Install App, instálala y copia el token del bot. Empieza por xoxb-.
    4. En Slack, escribe los comandos con ! en lugar de /, como en !start CÓDIGO.
slack-bad-bot-token = Rechaza el token del bot. Introduce el que empieza por xoxb- con “retinue setup” o en /admin.
slack-bad-app-token = Rechaza el token de app. Introduce el que empieza por xapp- con “retinue setup” o en /admin.
slack-missing-scope = A la app de Slack le falta un permiso. Actualízala con el manifiesto de docs/channels/slack.md y vuelve a instalarla.
slack-not-in-channel = No estoy en ese canal de Slack. Invítame.
slack-outside-file = Ese archivo está fuera de Slack. Sube el archivo en sí.

## Discord

channel-discord = Discord
channel-discord-steps =
    1. En discord.com/developers/applications, crea una aplicación.
    2. En Bot, activa Message Content Intent; luego restablece el token y cópialo.
    3. Añade el bot a un servidor tuyo con el enlace de docs/channels/discord.md.
discord-needs-intent = El bot no puede leer mensajes. Activa Message Content Intent en Bot, en discord.com/developers/applications, y reinicia Retinue.
discord-resting = Me he reconectado demasiadas veces, así que espero unos minutos para proteger el token.
discord-no-permission = No puedo escribir en ese canal de Discord. Dale a mi rol permiso para verlo y enviar mensajes.
discord-closed-dms = Discord no me deja escribirte. Comparte un servidor conmigo y permite sus mensajes directos.
discord-too-large = El archivo supera el límite de Discord, que suele ser de 10 MB. Pídelo por otro canal.
