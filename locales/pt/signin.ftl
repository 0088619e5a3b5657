command-admin = Abrir a página de administração: contas, código e dispositivos
signin-link = Este link faz você entrar. Ele vale uma vez, por { $life }:
signin-link-local = Ele só abre no computador que roda o Retinue. { $role ->
        [owner] Para usar no celular, escolha um endereço na página ou em “retinue setup”.
       *[other] Para usar no celular, peça ao dono que escolha um endereço em “retinue setup”.
    }
signin-link-stopped = O Retinue não está rodando. Execute “retinue start” antes.
signin-private-only = Peça esse link em uma conversa privada.
signin-revoked = { $name } foi desconectado.
signin-cli = mostra um link de uso único para a página de administração, para o dono
signin-passkey-added = A chave de acesso foi adicionada.
signin-passkey-removed = A chave de acesso foi removida. Apague-a também do dispositivo.
signin-passkey-refused = Essa chave de acesso não foi aceita. Tente de novo, ou envie /admin para receber um link.
