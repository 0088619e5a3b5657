account-mail-steps =
    Informe seu endereço e uma senha de app, criada nas configurações de segurança do provedor. No Gmail, é em myaccount.google.com/apppasswords.
    Os servidores dos grandes provedores já são conhecidos. Para outro, informe-os também.
field-mail-address = Endereço de e-mail
field-mail-password = Senha de app
field-mail-name = Seu nome, como os destinatários o veem
field-mail-user = Usuário, se não for o endereço
field-mail-imap_server = Servidor IMAP, como host ou host:porta
field-mail-smtp_server = Servidor SMTP, como host ou host:porta
mail-destination = E-mail para { $address }
mail-no-password = A conta de e-mail está sem senha. Informe uma senha de app ou entre com o Google.
mail-microsoft = A Microsoft não deixa programas entrarem com senha. Encaminhe esses e-mails para outro provedor e conecte essa conta.
mail-bad-password = { $host } recusou o endereço ou a senha. Crie outra senha de app e conecte a conta de e-mail de novo em /admin.
mail-insecure = Não consegui uma conexão segura com { $host }, então a senha não foi enviada. Confira o nome, a porta e o certificado do servidor.
mail-busy = { $host } está ocupado ({ $reason }). Tente mais tarde.
mail-refused = { $host } recusou ({ $reason }). Confira o pedido e tente de novo.
mail-declined = { $host } não aceitou fazer isso. Tente no seu app de e-mail.
mail-gone = Essa mensagem não está mais na caixa. Procure-a de novo.
mail-draft-gone = Esse rascunho já foi enviado, alterado ou apagado. Veja no seu app de e-mail.
mail-no-labels = { $host } não guarda marcadores. Use “starred” ou arquive a mensagem.
mail-bad-term = Não consigo buscar “{ $term }” nesta caixa. Tire esse termo ou escreva como after:2027/01/31, newer_than:2d ou is:unread.
mail-long-query = Essa busca passa de { $most } caracteres. Encurte-a.
mail-too-broad = Essa busca passaria por e-mails demais. Limite-a por data, remetente ou assunto.
mail-bad-address = “{ $address }” não é um endereço de e-mail. Escreva como ana@example.com, com vírgulas entre vários.
mail-many-recipients = Um e-mail pode ir para no máximo { $most } pessoas. Envie em partes.
mail-partly-sent = O e-mail foi para { $taken }, mas o servidor recusou { $refused }. Confira a grafia e reenvie só para quem faltou.
mail-no-list = Essa mensagem não oferece como cancelar a inscrição. Mova-a para a lixeira.
mail-unsubscribe-page = Só dá para sair dessa lista na página dela: { $link }

## A send that is held for ten minutes

mail-held = Este e-mail sai { $time }
mail-held-cancel = Cancelar
mail-held-cancelled = Cancelado. O e-mail não foi enviado.
mail-held-sent = Enviado
mail-held-failed = O envio deste e-mail falhou
mail-held-unknown = Não sei se este e-mail saiu, e não vou repeti-lo às cegas. Pergunte ao destinatário antes de enviar de novo.
mail-held-too-late = Esse e-mail já saiu, então não dá para cancelar.

## Gmail’s push

account-pubsub = push do Gmail
account-pubsub-steps =
    1. No projeto do Google Cloud do seu login, ative as APIs do Gmail e do Pub/Sub.
    2. Crie um tópico e deixe gmail-api-push@system.gserviceaccount.com publicar nele.
    3. Crie uma assinatura pull dele e uma conta de serviço com o papel Assinante do Pub/Sub.
field-pubsub-topic = Tópico, como projects/…/topics/…
field-pubsub-subscription = Assinatura, como projects/…/subscriptions/…
field-pubsub-key = A chave JSON da conta de serviço
pubsub-bad-key = Isso não é a chave de uma conta de serviço. Cole todo o arquivo JSON que o Google forneceu.
pubsub-no-access = A conta de serviço não consegue ler essa assinatura. Confira o nome e dê à conta o papel Assinante do Pub/Sub.
