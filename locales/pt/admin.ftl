## The server

admin-cannot-listen = { $code ->
        [EADDRINUSE] A página de administração e os webhooks estão desligados, porque outro programa usa a porta { $port }. Feche-o ou defina outra porta em RETINUE_PORT, e inicie o Retinue de novo.
       *[other] A página de administração e os webhooks estão desligados, porque o Retinue não consegue escutar em { $host }, porta { $port } ({ $code }). Confira RETINUE_HOST e RETINUE_PORT, e inicie-o de novo.
    } O chat continua funcionando.
admin-refused = { $status ->
        [404] Não encontrado
        [403] Não permitido
        [429] Rápido demais
       *[other] Não deu certo
    }
admin-no-page = Não há página neste endereço.
admin-wrong-host = O Retinue não atende por este nome. Abra o link que /admin dá, ou defina RETINUE_PUBLIC_URL com este endereço.
admin-wrong-origin = Outro site enviou este pedido, então nada mudou. Se você usa um proxy, defina RETINUE_PUBLIC_URL com o endereço dele.
admin-stale-form = Este formulário está desatualizado, então nada mudou. Recarregue a página e tente de novo.
admin-too-fast = Foram pedidos demais. Tente de novo em um minuto.
admin-too-large = Um formulário comporta no máximo 1 MB. Volte e encurte-o.
admin-menu = Páginas
admin-skip = Ir para o conteúdo

## Signing in

admin-sign-in = Entrar
admin-sign-in-as = Você vai entrar como { $name }.
admin-my-device = Este dispositivo é meu: lembrar por 180 dias em vez de 30
admin-signed-out = Envie /admin ao Retinue em uma conversa privada e abra o link da resposta.
admin-link-dead = Este link já foi usado ou expirou. Envie /admin para receber outro.
admin-some-browser = Um navegador
admin-devices = Dispositivos
admin-this-device = { $name } (este)
admin-device-detail = Último uso: { $used }. Sai em { $until } se não for usado.
admin-sign-out = Sair
admin-account = Seu acesso
admin-account-lead = Chaves de acesso e dispositivos
admin-passkeys = Chaves de acesso
admin-passkeys-none = Com uma chave de acesso, você entra por digital, rosto ou chave de segurança, sem precisar de link.
admin-passkey-add = Adicionar uma chave de acesso
admin-passkey-use = Entrar com uma chave de acesso
admin-passkey-detail = Funciona em { $host }. Último uso: { $used }.
admin-passkey-failed = O navegador não deu uma chave de acesso. Tente de novo, ou envie /admin para receber um link.
admin-passkey-impossible = Chaves de acesso só funcionam em localhost ou em um endereço https. Aqui, entre com um link de /admin.

## Forms

admin-save = Salvar
admin-check-save = Verificar e salvar
admin-remove = Remover
admin-disconnect = Desconectar
admin-more = Mais configurações
admin-go-on = Continuar
admin-field-note = { $note ->
        [fixed] Definido pelo ambiente, então não pode ser mudado aqui.
        [saved] Salvo, e nunca mostrado. Deixe vazio para manter.
       *[optional] Opcional.
    }

## The overview

admin-home = Visão geral
admin-home-lead = Esta página guarda o que não cabe em um chat: chaves, acessos e código. Peça todo o resto no chat.
admin-house = A casa
admin-yours = O que é seu
admin-to-do = A fazer
admin-none-yet = Nada ainda
admin-routine-count = { $count ->
        [0] Nada ainda
        [one] Uma rotina
       *[other] { $count } rotinas
    }
admin-address = Acesso pelo celular
admin-address-now = { $how ->
        [machine] Os links só abrem neste computador
       *[other] { $address }
    }

## Chats

admin-chats = Conversas
admin-your-chats = Suas conversas
admin-paired = Você está pareado em { $apps }.
admin-paired-none = Você ainda não pareou uma conversa. Conecte um app de chat e envie a ele um código de pareamento.
admin-pair = Gerar um código de pareamento
admin-chat-apps = Apps de chat
admin-channel-state = { $state ->
        [up] Conectado
        [down] Fora do ar
        [linking] Esperando a leitura
        [connecting] Conectando
       *[off] Não configurado
    }
admin-status = Situação
admin-set-up = Configuração
admin-last-error = Último erro, { $time }: { $reason }
admin-webhook = O webhook dele é
admin-qr = O código QR que conecta o seu celular
admin-invite = Convidar alguém
admin-invite-member = Um membro, que tem as próprias rotinas e aprovações
admin-invite-guest = Um convidado, cujas mudanças esperam por você
admin-invite-button = Gerar um código de convite

## Models

admin-models = Modelos
admin-models-none = Ainda não há modelo. Comandos, lembretes e rotinas prontas funcionam sem ele.
admin-providers = Provedores
admin-helpers = Juízes e busca (opcional)
admin-limits = Limites
admin-limits-lead = O limite diário e os hosts privados que podem ser acessados
admin-model-main = Em uso
admin-model-ready = Configurado
admin-model-use = Usar como modelo principal
admin-model-forget = Apagar a chave
admin-test = Testar
admin-test-save = Testar e salvar
admin-test-cost = Um teste é uma chamada curta, que conta em /costs.

## Accounts

admin-accounts = Contas
admin-accounts-of = Contas de { $name }
admin-accounts-lead = As chaves ficam criptografadas. Nenhum modelo, chat ou outra pessoa as vê.
admin-accounts-none = Não há tipo de conta para conectar.
admin-accounts-others = Contas que você administra
admin-connected = Conectada
admin-oauth = { $only ->
        [true] Entre pelo serviço
       *[false] Ou entre pelo serviço
    }
admin-oauth-start = Ir para o login dele
admin-oauth-configure = Configurar para a casa
admin-oauth-redirect = Cadastre este endereço de redirecionamento no serviço:
admin-oauth-unready = O dono precisa antes configurar este serviço, nesta mesma página.
admin-oauth-leaving = Indo para o login do serviço
admin-oauth-elsewhere = O serviço vai mandar você de volta para { $address }. Envie /admin e comece pelo link da resposta.
admin-oauth-stale = Este login não começou neste navegador, ou já terminou. Comece de novo em Contas.
admin-oauth-declined = O serviço não deu acesso, então nada foi conectado. Comece de novo em Contas.
