## From a chat

compiler-working = Estou escrevendo e testando a rotina. Pode levar um ou dois minutos.
compiler-still-working = Ainda estou trabalhando nessa rotina.
compiler-already = Já criei essa rotina. /routines lista as suas.
compiler-gave-up = Não consegui fazer uma rotina confiável em { $attempts } tentativas, então não instalei nada. A última tinha esta falha:
compiler-advice = Peça de novo dizendo exatamente quando ela roda e o que envia, ou tente um modelo mais forte.
compiler-interrupted = Não consegui terminar a rotina, então não instalei nada.
compiler-later = Você ainda não a viu fazer isto: { $what }. Ela pode, porque você pediu: “{ $quote }”.
compiler-again = Tentar de novo

## What the checks find

compiler-in-replay = Ao repetir a tarefa: { $problem }
compiler-judgment-unlabelled = O julgamento “{ $name }” não tem respostas na tarefa gravada.
compiler-memorised = O código decorou “{ $text }” da tarefa gravada. Ele precisa ler esses valores a cada vez.
compiler-text-stuck = Quando “{ $text }” muda nos dados, a saída não acompanha. Isso precisa vir do que é lido.
compiler-figure-stuck = O número { $figure } continua igual quando os dados mudam. Ele precisa ser calculado a partir do que é lido.
compiler-ids-stuck = Ela escolhe outros itens quando só os ids, como “{ $id }”, mudam. Ela precisa escolher pelo conteúdo.
compiler-list-throws = Com { $what }: { $problem }
compiler-list-of =
    { $count ->
        [0] nenhum item
        [one] um item
       *[other] { $count } itens
    } de { $source }
compiler-list-unattended = eventos sem participantes
compiler-in-blind = Com dados novos (“{ $name }”): { $problem } { $reason }
compiler-no-assertion = Nenhum dos testes verifica algo. Um teste precisa esperar uma contagem, um texto ou um estado.
compiler-overreach = Ela pede { $entry }, que a tarefa gravada não usou.
compiler-later-too-soon = Chama { $name } de imediato, o que a tarefa gravada não fez.
compiler-later-untested = Nenhum dos testes a faz chamar { $name }.
compiler-bad-arguments = Ela chama { $name } com argumentos que não servem: { $problems }
compiler-not-json = A resposta do modelo não era um objeto JSON válido.
compiler-not-a-routine = A resposta do modelo não era uma rotina: { $problems }
compiler-cut = A resposta do modelo foi cortada. É preciso código e testes mais curtos, ou mais folga no limite de gastos.

## The command line

compiler-not-a-trace = { $file } não é uma tarefa gravada: { $problems }. Corrija e tente de novo.
compiler-cli-trace = também repete esta tarefa gravada, varia seus dados e procura dados decorados
compiler-cli-compile = compila tarefas gravadas com o modelo configurado e avalia cada uma no seu cenário reservado
compiler-cli-traces = arquivos de tarefas gravadas
compiler-cli-out = grava cada rotina aceita em uma pasta dentro desta
compiler-cli-same-id = Duas tarefas têm o id { $id }, e uma rotina apagaria a outra. Dê um id próprio a cada uma.
compiler-cli-accepted =
    { $id }: aceita na tentativa { $attempts }, após { $checks } verificações, por { $cost }. { $holdout ->
        [true] Passou no cenário reservado.
        [false] Falhou no cenário reservado:
       *[null] Não tem cenário reservado.
    }
compiler-cli-rejected = { $id }: nenhuma rotina foi aceita.
