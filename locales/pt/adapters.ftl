## Channels

channel-terminal = Terminal
channel-telegram = Telegram
channel-telegram-steps =
    1. No Telegram, abra o @BotFather e envie /newbot.
    2. Dê ao bot um nome e um nome de usuário.
    3. Copie o token que o BotFather responder.
channel-unreachable = Está inacessível. Continuo tentando.
channel-busy = Pediu para eu ir mais devagar. Tento de novo em breve.
channel-bad-token = O token foi rejeitado. Informe um novo com “retinue setup” ou em /admin.
channel-refused = Recusou: { $reason }
telegram-conflict = Outro programa está lendo as mensagens deste bot. Pare-o, ou dê ao Retinue um bot só dele.

## Models

model-needs-setting = { $model } precisa de { $name }, que não está definido. Adicione com “retinue setup” ou em /admin.
model-unreachable = Não consegui resposta de { $model }. Verifique a conexão e peça de novo.
model-busy = { $model } está ocupado ou fora do ar. Peça de novo daqui a pouco.
model-bad-key = A chave de { $model } foi rejeitada. Informe uma nova com “retinue setup” ou em /admin.
model-no-credit = A conta de { $model } está sem crédito. Recarregue com o provedor ou escolha outro modelo em /settings.
model-not-found = O provedor não conhece { $model }. Confira o nome na configuração ou em /settings. Com um servidor próprio, confira também o endereço: costuma terminar em /v1.
model-refused = { $model } recusou o pedido ({ $reason }). Tente /new, ou outro modelo em /settings.
