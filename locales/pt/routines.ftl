command-routines = Suas rotinas e lembretes
command-run = Rodar uma rotina agora

## Browsing

routines-title = Suas rotinas
routines-none = Você ainda não tem rotinas. Peça algo que se repete e toque em “Virar rotina”.
routines-none-guest = Convidados não têm rotinas. /remind marca um lembrete.
routine-which = Qual rotina?
routine-unknown = Você não tem uma rotina chamada “{ $words }”. /routines lista as suas.
routine-state-paused = pausada
routine-state-broken = quebrada

## The card

routine-passed = “{ $name }” passou em { $count ->
        [one] 1 verificação
       *[other] { $count } verificações
    }.
routine-next = Próxima execução: { $time } ({ $zone }).
routine-is-paused = Está pausada e só roda quando você pedir.
routine-is-broken = Ela quebrou, então eu a parei. Uma execução que dê certo a reativa.
routine-last-error = A última execução falhou: { $error }
routine-may = Ela pode: { $what }.
routine-cost = Cerca de { $cost } por execução.
routine-cost-each = Cerca de { $cost } por item que ela avalia ou sobre o qual escreve.
routine-cost-no-model = Ela precisa de um modelo para avaliar ou escrever. Adicione um em /admin.
routine-command = Para rodar quando quiser: /run { $slug }
routine-run-now = Rodar agora
routine-run-again = Rodar de novo
routine-pause = Pausar
routine-resume = Retomar
routine-code = Ver o código
routine-runs = Execuções
routine-delete = Excluir
routine-paused = “{ $name }” está pausada.
routine-delete-sure = Excluir “{ $name }”, com as versões e o que ela guarda? Não dá para desfazer.
routine-delete-yes = Sim, excluir
routine-deleted = “{ $name }” foi excluída.
routine-reach-more = Passaria a poder: { $what }.
routine-reach-same = Não tocaria em nada novo.
routine-reach-helper = executar a sua rotina { $id }
routine-reach-model = gastar com um modelo
routine-reach-webhook = ser iniciada por um webhook
routine-tests-changed = Os testes mudaram: { $before } antes, { $after } depois.
routine-revision-installed = Instalada
routine-revision-updated = Nova versão

## Schedules

schedule-at = { $days } às { $times }.
schedule-daily = Todo dia
schedule-weekdays = Dias úteis
schedule-days = Toda semana, { $days },
schedule-monthly = No dia { $dates } de cada mês
schedule-minutes = A cada { $count } minutos.
schedule-hours = { $count ->
        [one] A cada hora.
       *[other] A cada { $count } horas.
    }
schedule-interval = A cada { $interval }.
schedule-cron = No agendamento cron { $cron }.
schedule-day = { $day ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[0] domingo
    }
routine-too-often = “{ $name }” rodaria vezes demais. Dê a ela um horário com pelo menos 5 minutos entre as execuções.

## Running

routine-behind-run = “{ $name }” já está rodando. Vai rodar de novo assim que terminar.
routine-behind-question = “{ $name }” está esperando sua resposta. Vai rodar de novo depois disso.
routine-ran-again = Já executei isso de novo. /routines mostra como foi.
routine-see-question = Ver a pergunta
purpose-text = Textos escritos para rotinas
routine-late = “{ $name }” está rodando com atraso. Era para { $time }.
routine-ran = “{ $name }” rodou e não tinha nada para avisar.
routine-ran-and-did = “{ $name }” rodou. Feito: { $what }.
routine-mended = “{ $name }” voltou a funcionar e está ativa de novo.
routine-failed = “{ $name }” não terminou: { $error }
routine-broke = “{ $name }” quebrou, então eu a parei: { $error }
routine-gave-up = “{ $name }” falhou { $count } vezes seguidas, então eu a parei: { $error }

## History

runs-under-way = Rodando agora
runs-failed = Com falha
runs-all = Todas as execuções
runs-none = Nada por aqui ainda.
run-queued = na fila
run-running = rodando
run-waiting = esperando uma resposta
run-done = concluída
run-failed = falhou
run-stopped = parada
run-late = atrasada
run-interrupted = interrompida por um reinício
run-missed = perdida
run-missed-until = perdida, como todas até { $until }
run-calls = { $count ->
        [0] 0 chamadas
        [one] 1 chamada
       *[other] { $count } chamadas
    }
run-log = Registro de { $time }

## Importing

cli-routines-import = instala uma rotina, ou uma pasta delas, para o dono
cli-routines-import-active = ativa na hora, em vez de deixar pausada
import-installed = { $slug }: instalada
import-updated = { $slug }: atualizada
import-unchanged = { $slug }: já instalada
import-inactive = parada; retome em /routines, ou importe com --active
import-twice = Outra rotina aqui tem o mesmo id. Renomeie uma delas.
import-refused = { $count ->
        [one] 1 rotina não foi instalada. Corrija-a e importe de novo.
       *[other] { $count } rotinas não foram instaladas. Corrija-as e importe de novo.
    }
