command-people = As pessoas da casa
resource-person = Pessoas
people-role = Papel
people-role-owner = Dono
people-role-member = Membro
people-role-guest = Convidado
people-responsible = Responsável
people-models = Modelos
people-models-all = Todos os da casa
people-limit = Limite diário
people-limit-house = O da casa
people-limit-reached = O limite foi atingido hoje.
people-limited = Atingiram o limite hoje: { $names }
people-limit-above-house = O limite de uma pessoa pode ser no máximo o da casa, que é { $limit } por dia. Ele muda em /settings.
people-model-not-house = { $name } não é um dos modelos da casa. Adicione-o antes em /settings.
people-own-name = Cada pessoa muda o próprio nome, em /settings.
people-role-fixed = Um convidado pode virar membro, mas nenhum outro papel muda: as alterações de um convidado são mostradas a outra pessoa. Remova a pessoa e convide-a de novo.
people-responsible-guest = Um convidado não pode responder por ninguém. Escolha um membro ou o dono.
people-answers-for-you = De agora em diante, suas alterações esperam por { $name }, que vê quais são.
people-owner-stays = O dono não pode ser removido.
people-remove-warning = { $name } perde o acesso na hora, e suas conversas, memória, rotinas e contas são apagadas. Seus convidados passam para o dono.

## Invites

people-invite-member = Convidar um membro
people-invite-guest = Chamar um convidado
people-invite-member-name = Qual é o nome? Um membro tem memória, contas e rotinas próprias, que você não vê.
people-invite-guest-name = Qual é o nome? Um convidado só pode pedir, e as alterações dele esperam por outra pessoa.
people-invite-responsible = Quem responde pelas alterações que { $name } pedir?
people-invite-namesake = Já existe { $name } aqui, e este código traz uma pessoa diferente. Cada um liga seus outros canais em /settings.

## A person's channels

people-channels = Meus canais
people-usual = habitual
people-link = Ligar outro canal
people-recovery = Obter código de recuperação
people-recovery-how = Guarde isto em lugar seguro, fora deste chat, e depois apague esta mensagem. Se perder todos os seus canais, envie-o ao Retinue por um novo. Ele vale uma vez, substitui qualquer código de recuperação anterior e deixa quem o tiver entrar como você.
people-recovered = Seu código de recuperação acaba de ser usado em { $channel }. Se não foi você, desligue esse canal agora.
people-unlink = Desligar { $channel }
people-unlink-sure = Desligar { $channel }? Deixo de responder lá e esqueço nossa conversa de lá. Sua memória e suas rotinas ficam.
people-unlink-yes = Sim, desligar
people-unlink-last = Esse é seu único canal. Ligue outro antes.
people-unlinked = { $channel } foi desligado.

## Groups

command-group = Deixar que eu responda em um grupo
group-how = Adicione-me a um grupo e mencione-me lá com /group. Só respondo às pessoas da casa, só quando me mencionam ou me respondem, e nunca com algo privado.
group-enabled = Estou ativo neste grupo. Respondo às pessoas da casa quando me mencionam ou me respondem, e deixo o que é privado para os chats privados. “/group off” me desativa aqui.
group-disable = Desativar em { $name }
group-disabled = Não respondo mais em { $name } e esqueci a conversa de lá.
group-untitled = Um grupo
group-routines-private = Rotinas são privadas, então peça no nosso chat, ou use /run.
group-answered-privately = { $name }, respondi no nosso chat privado.

## Destinations

destination-gone = (Um dos destinos disto não existe mais, então você o recebe aqui. Escolha outro nas configurações da rotina.)
outage-down = { $name } não está funcionando. { $reason }
outage-over = { $name } ficou sem funcionar de { $since } até agora. O que esperava por ele está a caminho.
account-telegram-bot = Bot extra do Telegram
bots-title = Bots extras
bots-how = Um bot extra envia as mensagens das suas rotinas a um chat, como o grupo da família, e não responde a ninguém. Crie-o com o @BotFather e informe o token em /admin, nunca em um chat.
bots-write-to-it = Mande uma mensagem a “{ $name }”, ou adicione-o a um grupo e mencione-o lá. Depois escolha Detectar chat.
bots-detect = Detectar chat
bots-nothing-yet = Ninguém escreveu para ele ainda.
bots-which = Estes escreveram para ele: grupos pelo nome, e pessoas pelo que disseram. Para qual ele deve enviar?
bots-hello = As mensagens do Retinue vão chegar aqui.
bots-sends-to = “{ $name }” envia para { $chat }. Você pode escolhê-lo como destino de uma rotina.
bots-change = Trocar de chat
bots-remove-sure = Remover “{ $name }” e apagar o token dele?
bots-remove-yes = Sim, remover
bots-removed = “{ $name }” foi removido.
bots-too-many = Você tem { $most } bots extras, que é o máximo. Remova um em /settings antes.
bots-token-taken = Esse bot já está em uso aqui. Crie outro com o @BotFather.
