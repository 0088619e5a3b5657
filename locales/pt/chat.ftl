language-name = português
usd = US$ { $amount }

## Choices

choose = Escolher
choose-by-number = Responda com um número.
choose-by-name = Ou responda: { $names }
choice-gone = Esse botão já não funciona. /needs mostra o que espera por você.
choice-not-yours = Essa escolha cabe a outra pessoa.
answer-unclear = Isso não é nenhuma das opções. Aqui estão de novo.
answer-loose = Nada foi decidido ainda. Para ter certeza, preciso que você escolha uma das opções.
# Answers that are meant for an approval, but do not name one of its options.
answer-loose-words = sim, s, ok, pode, pode sim, claro, beleza, aprovar, aprovo, aprovado, 👍, não
answer-which = Há várias perguntas em aberto, então não adivinhei. Esta é a mais recente; /needs tem as outras.
cancelled = Cancelado. Nada foi alterado.

## Commands

welcome = Olá, sou o Retinue. Seu fuso horário é { $zone } e escrevo em { $language }; /settings muda os dois.
welcome-try = { $role ->
    [guest] Peça alguma coisa, como “me lembre daqui a uma hora de ligar para casa”.
   *[other] Peça alguma coisa, como “todo dia às 8, me mande as três principais manchetes de” e o endereço de um feed.
  } /help mostra os comandos.
help-intro = { $role ->
    [guest] Peça com suas palavras. Toda mudança espera o sim de quem responde por você.
   *[other] Peça com suas palavras. Faço uma vez, sem mudar nada, e você pode transformar em uma rotina que roda sozinha.
  } Estes comandos não precisam de modelo:
help-command = /{ $command } — { $description }
command-unknown = Não conheço /{ $command }. /help mostra os comandos.
command-help = O que sei fazer
command-new = Começar uma conversa nova
command-stop = Parar o que está rodando
command-needs = Tudo o que espera por você
needs-title = Esperando por você
needs-nothing = Nada espera por você.

## Pairing

pair-self = Envie isto ao Retinue no canal que você quer parear. Vale uma vez, por { $life }.
pair-newcomer = Peça a { $name } que envie isto ao Retinue em qualquer canal. Vale uma vez, por { $life }.

## The assistant

chat-fresh = Esta é uma conversa nova. Ainda lembro dos seus fatos e rotinas.
chat-stopped = Parei.
chat-stop-words = stop, pare, para, parar
chat-nothing-running = Nada está rodando.
chat-no-answer = O modelo não respondeu. Tente dizer de outro jeito.
chat-too-long = Essa mensagem passa dos { $most } caracteres que consigo receber. Envie uma mais curta.
agent-cut = A resposta foi cortada para caber no limite de tamanho ou de gasto.
agent-denied = Isso foi recusado, então parei sem tentar outro caminho.
agent-stuck = Parei porque minhas tentativas não avançavam. /activity mostra o que falhou; tente pedir de outro jeito.
agent-long = Parei depois de { $rounds } passos sem terminar. Peça uma parte menor ou comece em /jobs.

## A task done once

task-title = Esperando para { $what }
task-would = Eu iria:
task-unchanged = Nada mudou ainda.
task-keep = Virar rotina
task-once = Fazer uma vez
task-discard = Descartar
task-done =
    { $count ->
        [one] Feito.
       *[other] Feito, todas as { $count }.
    }
task-stopped = Fiz { $done } de { $count } e não consegui { $what }. { $reason }
