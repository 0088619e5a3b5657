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
