channel-whatsapp = WhatsApp (Cloud API)
channel-whatsapp-steps =
    Este é o serviço oficial da Meta. Precisa de um endereço HTTPS público, e a Meta cobra por algumas mensagens.
    1. Em developers.facebook.com, crie um app com WhatsApp e adicione um número.
    2. Copie o token de um usuário do sistema, o ID do número e a chave secreta do app. Invente um token de verificação.
    3. Depois de salvá-los, aponte o webhook do app para o seu endereço + /hooks/whatsapp e assine “messages”.
    4. Crie um modelo chamado retinue_waiting (inglês, EUA), como “I have a message for you. Reply to read it.”
whatsapp-window-closed = O WhatsApp só me deixa escrever por 24 horas depois da sua última mensagem. Escreva para mim lá para receber o que está esperando.
whatsapp-no-template = Não consegui enviar o modelo { $name }, então as mensagens esperam sem aviso. Peça a aprovação dele no Gerenciador do WhatsApp. { $reason }
whatsapp-blocked = A Meta restringiu esta conta. Veja o Gerenciador do WhatsApp e depois escreva para mim lá, para eu tentar de novo.
whatsapp-payment = A Meta não consegue cobrar desta conta. Corrija a forma de pagamento e depois escreva para mim lá, para eu tentar de novo.

channel-baileys = WhatsApp (dispositivo conectado)
channel-baileys-steps =
    Isto não é oficial, e o WhatsApp pode banir o número. Use um número reserva.
    1. Responda sim para ligar.
    2. No celular, abra o WhatsApp, depois Dispositivos conectados e Conectar dispositivo.
    3. Leia o código que /admin mostra com o Retinue em execução.
baileys-off = Está desligado. Defina BAILEYS_ENABLED como sim para ligar, ou remova essa configuração.
baileys-unlinked = O celular me desconectou. Leia o novo código em /admin.
baileys-replaced = Outro programa assumiu esta conexão. Pare-o e reinicie o Retinue.
baileys-banned = O WhatsApp recusa este número e pode tê-lo banido. Confira no celular e reinicie o Retinue.
baileys-undelivered = O WhatsApp não quis entregar. Confira no celular se o número está restrito.

channel-signal = Signal
channel-signal-steps =
    1. Rode o signal-cli-rest-api com MODE=native, em uma porta que só esta máquina alcance.
    2. Informe o endereço dele, como http://127.0.0.1:8080, e o número do Signal com o código do país.
    3. Se o número ainda não estiver vinculado, leia o código que /admin mostra: no Signal, Configurações e Dispositivos vinculados.
signal-bad-setting = Uma configuração do Signal está errada ({ $problems }). Altere-a com “retinue setup” ou em /admin.
signal-wrong-server = O que responde em SIGNAL_API_URL não é o signal-cli-rest-api. Confira o endereço.
signal-needs-websocket = O servidor está no modo json-rpc. Inicie-o com MODE=native, ou defina SIGNAL_MODE como websocket.
signal-needs-polling = O servidor não está no modo json-rpc. Remova SIGNAL_MODE, ou inicie-o com MODE=json-rpc.
signal-captcha = O Signal quer um captcha resolvido antes de enviar mais. Resolva-o com o submitRateLimitChallenge do signal-cli.
