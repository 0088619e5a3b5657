purpose-meeting = Reuniões
meeting-list = Reuniões
meeting-new = Nova reunião
meeting-under-way = em andamento
meeting-ask-agenda = Qual é a pauta?
meeting-ask-who = Quem participa? O primeiro preside.
meeting-ask-rounds = Quantas rodadas devem conversar?
meeting-ask-cap = Quanto pode custar?
meeting-with = Com { $names }
meeting-everyone = Todos
meeting-that-is-all = Só esses
meeting-with-me = Começar: eu participo
meeting-without-me = Começar sem mim
meeting-up-to = Até { $cap }
meeting-size = Uma reunião tem até { $most } agentes, e pelo menos dois quando nenhuma pessoa participa.
meeting-agenda-long = Uma pauta aceita até { $most } caracteres. Encurte-a.
meeting-paused = Em pausa: { $names }. Retome-os antes, ou siga sem eles.
meeting-one-only = Um trabalho convoca uma só reunião. A ata vai para a memória.

## Where they are held

meeting-room = Onde acontecem
meeting-room-ask = Escolha um canal ou grupo para as reuniões desta empresa. Todos nele podem lê-las, e só você as conduz.
meeting-room-here = Na minha conversa
meeting-room-is = As reuniões acontecem em { $group }.
meeting-room-none = As reuniões acontecem na sua conversa.
meeting-held-in = A reunião começou em { $group }.

## Under way

meeting-how = Escreva para participar. Comece com um nome, ou use @, para ouvir só alguns.
meeting-how-talk = O que você escrever aqui vai para esta conversa até você encerrá-la.
meeting-rounds-about =
    { $rounds ->
        [one] Eles conversam por uma rodada, e quem preside escreve a ata.
       *[other] Eles conversam por { $rounds } rodadas, e quem preside escreve a ata.
    }
meeting-talk = Conversar
meeting-talk-with = Conversar com { $name }
meeting-speak-to = Falar com
meeting-speaking-to = Você está falando com { $names }.
meeting-only = Só { $name }
meeting-also = Também { $name }
meeting-rejoin = Continuar aqui
meeting-make-task = Transformar em tarefa
meeting-task-objective = Faça o que você disse na reunião: “{ $words }”
meeting-task-acceptance = Está feito, e o relatório traz o resultado.

## Ending

meeting-end = Encerrar com ata
meeting-leave = Encerrar sem ata
meeting-left = Encerrada sem ata.
meeting-closing = A reunião terminou.
meeting-over = Essa reunião terminou. Comece outra em Trabalho, na empresa.
meeting-at-cap = A reunião chegou ao limite de { $cap }.
meeting-nothing-said = Nada foi dito em “{ $title }”.
meeting-minutes-of = Ata: { $title }
meeting-no-minutes = Quem preside não conseguiu escrevê-la, então isto é o que foi dito por último. { $reason }
meeting-kept = Guardada na memória da empresa. A reunião custou { $cost }.
meeting-cost = A reunião custou { $cost }.
meeting-said = O que foi dito
