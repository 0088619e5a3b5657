inspect-open = Abrir na web
inspect-routines = Rotinas
inspect-lead = O que cada uma faz, como é testada e como rodou. Para mudar uma, peça no chat.
inspect-state = { $state ->
        [active] Ativa
        [paused] Pausada
        [broken] Quebrada
        [queued] Na fila
        [running] Rodando
        [waiting] Esperando
        [failed] Falhou
        [stopped] Parada
        [missed] Perdida
        [denied] Negado
        [undone] Desfeito
        [simulated] Simulado
        [intent] Resultado desconhecido
       *[done] Feito
    }
inspect-manifest = O que ela faz
inspect-starts = Ela começa
inspect-watch = Quando encontra algo novo ao { $what }
inspect-webhook = Quando o webhook dela é chamado
inspect-on-request = Quando você pede
inspect-may = Ela pode
inspect-judgments = Ela pergunta a um modelo
inspect-writes = Ela pede a um modelo que escreva
inspect-uses = Ela usa estas rotinas
inspect-settings = Configurações
inspect-code = Código
inspect-tests = Testes
inspect-test = Teste { $number }
inspect-passes = Passa
inspect-fails = Falha
inspect-runs = Últimas execuções
inspect-versions = Versões
inspect-run = Execução de { $time }
inspect-event = O que a iniciou
inspect-steps = Passos
inspect-no-steps = Ela não fez chamadas.
inspect-step = { $kind ->
        [number] fazer um julgamento
        [string] escrever um texto
        [object] usar outra rotina
       *[other] consultar um modelo ou outra rotina
    }
inspect-args = Enviado
inspect-result = Recebido
inspect-log = Registro
