channel-file-too-large = Esse arquivo passa de { $megabytes } MB. Envie um menor.
channel-file-gone = Não consegui baixar esse arquivo. Envie de novo.

## Slack

channel-slack = Slack
channel-slack-steps =
    1. Em api.slack.com/apps, crie um app com o manifesto de docs/channels/slack.md.
    2. Em Basic Information, gere um token de app com connections:write. Ele começa com xapp-.
    3. Em Install App, instale-o e copie o token do bot. Ele começa com xoxb-.
    4. No Slack, escreva os comandos com ! no lugar de /, como em !start CÓDIGO.
slack-bad-bot-token = O token do bot foi rejeitado. Informe o que começa com xoxb- com “retinue setup” ou em /admin.
slack-bad-app-token = O token de app foi rejeitado. Informe o que começa com xapp- com “retinue setup” ou em /admin.
slack-missing-scope = Falta uma permissão ao app do Slack. Atualize-o com o manifesto de docs/channels/slack.md e instale-o de novo.
slack-not-in-channel = Não estou nesse canal do Slack. Convide-me para ele.
slack-outside-file = Esse arquivo fica fora do Slack. Envie o próprio arquivo.

## Discord

channel-discord = Discord
channel-discord-steps =
    1. Em discord.com/developers/applications, crie uma aplicação.
    2. Em Bot, ative Message Content Intent, depois redefina o token e copie-o.
    3. Adicione o bot a um servidor seu com o link de docs/channels/discord.md.
discord-needs-intent = O bot não pode ler mensagens. Ative Message Content Intent em Bot, em discord.com/developers/applications, e reinicie o Retinue.
discord-resting = Reconectei vezes demais, então espero alguns minutos para proteger o token.
discord-no-permission = Não posso escrever nesse canal do Discord. Dê ao meu cargo permissão para vê-lo e enviar mensagens.
discord-closed-dms = O Discord não me deixa escrever para você. Entre em um servidor comigo e permita mensagens diretas dele.
discord-too-large = O arquivo passa do limite do Discord, em geral 10 MB. Peça-o em outro canal.
