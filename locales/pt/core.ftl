assistant = Retinue
owner-name = Responsável
more = Mais
back = Voltar
cancel = Cancelar
undo = Desfazer
field = { $name }: { $value }

## Errors

error-unexpected = Algo deu errado do meu lado. Tente de novo; se continuar, o log do serviço tem os detalhes.
error-invalid = Isso não serve: { $problems }
error-gone = Não encontrei isso. Pode ter sido removido.
only-owner = Só quem administra a casa pode fazer isso. Peça a essa pessoa.
only-members = Convidados não podem fazer isso. Peça a um membro da casa.
config-invalid = A configuração { $name } não pode ser usada: { $problem }. Corrija e tente de novo.
vault-wrong-key = O cofre não abre com esta chave. Reponha o vault.key da pasta de dados, ou defina RETINUE_VAULT_KEY com a chave usada ao criá-lo.
account-missing = Isso precisa de uma conta de { $account }, e não há nenhuma conectada. Conecte uma com /admin.
account-unknown = Não conheço contas do tipo “{ $kind }”. Os tipos são { $kinds }.

## Spending

purse-house = O limite da casa
purse-person = O seu limite
limit-day = { $name } de { $limit } por dia não comporta isto. Ele recomeça à meia-noite, e os comandos continuam funcionando. { $whose ->
    [house] O dono pode aumentá-lo em /settings.
    [person] O dono pode aumentá-lo em /people.
   *[other] Ele pode ser aumentado em /companies.
  }
limit-month = { $name } de { $limit } por mês não comporta isto. Aumente-o ou espere o próximo mês.
limit-run = Este trabalho atingiu o orçamento de { $limit }, por isso parou.

## Models

model-none = Não há modelo configurado, então só sigo comandos (/help mostra quais). O dono da casa pode adicionar um em /admin ou com “retinue setup” na máquina.
letter-secret-gone = Uma mensagem com um código ou um link não chegou, e eu não guardo cópia. Peça outro.
model-unknown = Não conheço o modelo “{ $name }”. Escreva como provedor/modelo; os provedores são { $providers }.
model-not-allowed = { $name } não está entre os modelos que você pode usar. Escolha um dos seus ou peça a quem administra a casa.
model-garbled = A resposta do modelo não fez sentido, duas vezes. Tente de novo ou escolha um modelo mais forte em /settings.

## Decisions

decision-answered = ✓ { $option }
decision-expired = Expirou sem resposta.
decision-replaced = Substituído por um mais recente.
decision-withdrawn = Não é mais necessário.
decision-outcome = { $title } — { $outcome }
decision-asked-elsewhere = Isso precisa de um sim, então perguntei a { $name } em particular.
decision-closed = Isso já não está em aberto, então nada foi feito. /needs mostra o que está.

## The gate

action-unavailable = { $name } não está disponível aqui.
replay-diverged = O trabalho tomou outro caminho ao ser retomado, então eu o parei. Comece de novo.
rule-blocked = Uma regra proíbe: “{ $rule }”. Veja /rules.
rule-blocked-privately = Uma regra proíbe isso. Veja /rules.
approval-title = { $asker } quer { $what }
approve-once = Aprovar uma vez
approve-always = Sempre nesta rotina
approve-deny = Negar
approval-denied = Foi negado.
approval-lapsed = Não foi aprovado a tempo.
cause-preset = Pergunto porque isto não pode ser desfeito.
cause-permit = Você permitiu isto nesta rotina.
cause-rule = Pergunto por causa da regra “{ $rule }”.
cause-company = Pergunto por causa da regra da empresa “{ $rule }”.
cause-level = Pergunto por causa dos níveis de decisão da empresa.
cause-always = Isto é sempre uma pessoa quem decide.
cause-guest = As mudanças de um convidado esperam por você.
cause-host = Nunca acessei { $host } para você, então pergunto só desta vez.
unknown-title = Não sei se { $asker } conseguiu { $what }
unknown-advice = Não veio resposta, e não vou repetir às cegas. Confira, por favor, e me diga.
unknown-happened = Deu certo
unknown-again = Fazer de novo
unknown-leave = Deixar assim
unknown-left = O resultado é desconhecido, e ficou assim.
undo-impossible = Isso não pode ser desfeito, ou já foi.

## History

revision-undone = Desfeito: { $change }
revision-went-back = Voltou para { $time }
