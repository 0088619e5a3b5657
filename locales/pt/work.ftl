switch-partner-cards = Perguntas de empresas compartilhadas comigo

purpose-company-work = Trabalho dos membros
work-activity = Atividade
work-none = Ainda não houve trabalho.
work-give = Dar uma tarefa agora
work-give-ask = O que { $name } deve fazer?
work-given = { $name } fará isso assim que estiver livre e no expediente. Eu aviso como foi.
work-finished = Feito: { $title }
work-failed = Não concluído: { $title }
work-details = Detalhes
work-stop = Parar
work-cost = Gastou { $cost } de até { $cap }
work-waits-until = espera até { $time }
work-state =
    { $state ->
        [queued] na fila
        [running] trabalhando
        [waiting] espera uma resposta
        [held] em espera
        [failed] não concluído
        [stopped] parado
       *[done] feito
    }
work-lacks-account = { $name }, de { $company }, precisa de uma conta para continuar: { $account }.
work-connect = Conectar { $account }
work-not-agent = { $name } é uma pessoa, e só agentes recebem trabalho. Faça uma pergunta.
work-no-such-agent = Não há um único agente chamado “{ $name }”. Use um destes: { $ids }.
work-only-answer = Este trabalho é só para responder à pergunta. Responda, ou pergunte ao seu chefe.
work-wake-too-large = Um chamado aceita até 16 KB de itens e 8.000 caracteres de tarefa. Envie menos ou mais curtos.
work-wake-too-many = { $name } já tem { $most } trabalhos desta rotina à espera. Veja a atividade e rode a rotina com menos frequência.

## Tasks

work-task-list = Tarefas
work-task-none = Ainda não há tarefas.
work-task-new = Nova tarefa
work-task-open = Abrir a tarefa
work-task-ask-assignee = Quem deve fazer?
work-task-ask-objective = O que { $name } deve alcançar?
work-task-ask-acceptance = Como você saberá que está feito?
work-task-ask-constraints = Há alguma restrição?
work-task-ask-out-of-scope = Algo fica fora do escopo?
work-task-skip = Pular
work-task-objective = Objetivo
work-task-acceptance = Pronta quando
work-task-constraints = Restrições
work-task-out-of-scope = Fora do escopo
work-task-due = Prazo
work-task-links = Links
work-task-state =
    { $state ->
        [held] Pode ter se desviado do objetivo
        [open] Aberta
        [blocked] Bloqueada
        [dropped] Descartada
       *[done] Feita
    }
work-task-from-to = De { $giver } para { $assignee }
work-task-comes-from = Vem de: { $title }
work-task-closed =
    { $state ->
        [done] { $name }, de { $company }, concluiu “{ $title }”
       *[other] { $name }, de { $company }, travou em “{ $title }”
    }
work-task-strayed-title = Pode ter se desviado do objetivo: { $title }
work-task-start = Começar
work-task-drop = Descartar
work-task-turned-down = Não começou, pois se desviou do objetivo. { $reason }
work-task-was-stopped = Uma pessoa a parou.
work-task-assignee-left = Quem a recebeu saiu da empresa. Passe-a para outro membro.
work-task-unreported = O trabalho terminou sem relatório. { $said }
work-task-too-many-wakes = Levou { $most } trabalhos e ainda não acabou. Passe-a de novo em partes menores.
work-task-too-many = { $name } já tem { $most } tarefas abertas. Espere uma fechar, ou pare uma.
work-task-goal-too-large = Este objetivo já tem { $most } tarefas. Conclua com o que há, ou relate como bloqueado.
work-task-twice = Essa tarefa já foi passada, como “{ $title }”. Use o relatório dela.
work-task-twice-reworded = { $name } já recebeu essa tarefa, com outras palavras. Use o relatório dela.
work-task-handed-back = O trabalho não pode voltar para { $name }. Faça-o, ou relate como bloqueado e diga o que falta.
work-task-not-below = { $name } não está abaixo de você. Passe para quem está, ou pergunte ao seu chefe.
work-task-too-deep = As tarefas descem no máximo { $most } níveis. Faça você, ou relate como bloqueada.
work-task-too-long = Uma tarefa aceita até { $most } caracteres. Encurte-a e aponte para o resto.
work-task-not-yours = Você não tem tarefa com esse id. Use o id do seu briefing; sem ele, diga apenas o resultado do trabalho.
work-task-is-closed = Essa tarefa não está aberta. Encerre sua vez.
work-task-waits-below = Tarefas que você passou ainda estão abertas. Encerre sua vez, e você receberá os relatórios.

## Questions

work-question-from = { $name }, de { $company }, pergunta
work-question-amount = Valor: { $usd }
work-question-recommends = Recomenda: { $words }
work-question-about = Tarefa: { $title }
work-question-in-words = Responder por escrito
work-question-write = Escreva sua resposta.
work-question-passed-on = Respondido. O trabalho continua.
work-question-count =
    { $count ->
        [one] 1 pergunta espera por você
       *[other] { $count } perguntas esperam por você
    }
work-question-not-yours = Nenhuma pergunta aberta com esse id foi feita a você. Use o id do seu briefing.
work-question-pick-one = Escolha uma destas: { $options }.
work-question-lapsed = A pergunta foi fechada sem resposta. Relate o trabalho como bloqueado.
## Automatic routines

work-routines = Rotinas automáticas
work-routines-about = Uma rotina que você dá a { $name } roda com as ferramentas e contas desse agente, não com as suas. O que ela diria a você acorda o agente.
work-routine-give = Dar: { $name }
work-routine-take = Retomar: { $name }
work-routine-given = Agora ela roda como { $name }.
work-routine-still-paused = Ela não está rodando. Retome-a em /routines.
work-routine-taken-back = Ela é sua de novo, e está pausada.
work-routine-beyond = Essa rotina usa ferramentas que { $name } não tem: { $tools }. Adicione-as ao cargo antes.

## In words

work-which-company = Qual empresa? Você tem { $names }.
work-paused = { $name } está em pausa. O trabalho espera até você retomar.
action-team-list = ver os agentes das suas empresas
action-team-task = dar uma tarefa a um agente
action-team-pause = pausar uma empresa ou um agente
action-team-resume = retomar uma empresa ou um agente
action-team-stop = parar o trabalho e descartar as tarefas abertas de uma empresa ou de um agente
action-team-meet = começar uma reunião
