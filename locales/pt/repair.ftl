repair-redo = Refazer com o agente
repair-working = Estou refazendo a tarefa de “{ $name }”, sem mudar nada, e vou escrever uma nova versão a partir disso. Pode levar alguns minutos.
repair-still-working = Ainda estou trabalhando em “{ $name }”.
repair-not-done = Também não consegui fazer a tarefa de “{ $name }”, então ela ficou como estava.
repair-gave-up = Em { $attempts } tentativas, não consegui fazer uma nova versão de “{ $name }” em que eu confie, então ela ficou como estava. A última tinha este defeito:
repair-interrupted = Não consegui terminar o conserto, então a rotina ficou como estava.
repair-stale = “{ $name }” mudou desde que comecei este conserto, então o descartei. /routines mostra como ela está.

## A lição

repair-error = “{ $name }” quebrou: { $error }
repair-passed = A nova versão passou em { $count } verificações, entre elas os testes antigos.
repair-read = Fez: { $what }
repair-would = Faria: { $what }
repair-more = E mais { $count }.
repair-changes = Ver as mudanças
repair-revision = Consertada
repair-accepted = A versão consertada está valendo. A antiga fica em Versões.
