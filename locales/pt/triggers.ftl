## Vigias

watch-every = A cada { $interval } ela vai { $what }, e roda se houver algo novo.
watch-checked = Última verificação: { $time }.
watch-last-error = A última verificação falhou: { $error }
watch-failing = “{ $name }” não consegue verificar se há novidades. Vou continuar tentando, e ela lembra do que já viu. { $error }
watch-open = Abrir
watch-not-a-list = O que ela leu não é uma lista de itens. Se continuar assim, peça a rotina de novo.

## Push

push-connecting = Está se conectando, para saber das coisas na hora.
push-up = Fica sabendo das coisas na hora.
push-up-until = Fica sabendo das coisas na hora, até { $time }.
push-down = No momento não fica sabendo na hora, então continua verificando. { $reason }
push-ended = A conexão terminou, e vou tentar de novo na próxima verificação.
push-no-account = Nenhuma das suas contas avisa na hora. Conecte uma com /admin.
push-no-channel = Para isso, o { $channel } precisa estar conectado, e você, pareado lá.

## Webhooks

webhook-address = Roda quando este endereço é chamado. Qualquer pessoa que o tenha pode fazer isso:
webhook-local = Ele só funciona nesta máquina. O dono pode definir um endereço público com /admin.
webhook-replace = Novo endereço
webhook-replace-sure = Dar um novo endereço a “{ $name }”? O antigo para de funcionar na hora.
webhook-replace-yes = Sim, trocar
