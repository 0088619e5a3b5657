purpose-vote = Votos e opiniões
approval-why = Por quê?
approval-softened = Uma regra manda fazer de um jeito que pode ser desfeito.

governance-level = Nível { $level }
governance-level-named = Nível { $level }, { $name }
governance-level-decides =
    { $who ->
        [self] o próprio agente
        [boss] o chefe
        [head] a chefia do departamento
       *[ceo] o CEO
    }
governance-level-lowest = Quando nada leva mais alto, { $who } decide.
governance-level-when = Quando { $triggers }, { $who } decide.
governance-level-untriggered = Ainda não tem gatilhos. Aqui { $who } decide.
governance-level-opinions = Os chefes opinam antes.
governance-either = { $first }, ou { $second }
governance-trigger-amount = passa de { $usd }
governance-trigger-risk =
    { $risk ->
        [read] faz qualquer coisa
        [notify] faz mais do que ler
        [reversible] muda alguma coisa
       *[irreversible] não pode ser desfeito
    }
governance-trigger-public = é público
governance-trigger-kinds = trata de { $kinds }
governance-trigger-words = menciona { $words }
governance-operational = Operacional
governance-tactical = Tático
governance-managerial = Gerencial
governance-strategic = Estratégico

resource-company-level = Níveis de decisão
resource-company-level-add = Adicionar um nível
resource-company-deciding = Padrões
resource-company-autonomy = Autonomia
resource-company-autonomy-add = Adicionar uma linha
governance-level-count =
    { $count ->
        [0] Ainda sem níveis de decisão.
        [one] 1 nível de decisão.
       *[other] { $count } níveis de decisão.
    }
governance-levels-about = O nível mais alto alcançado é o mínimo exigido. O que pergunta antes vai ao CEO, a menos que Autonomia ou Padrões delegue.
governance-levels-none = Os níveis dizem quais decisões sobem até quem. Os sugeridos são operacional, tático, gerencial e estratégico.
governance-use-suggested = Usar os quatro sugeridos
governance-has-levels = Esta empresa já tem níveis. Edite-os em Níveis de decisão.
governance-decider = Quem decide
governance-over = Um valor acima de
governance-public = Público
governance-kinds = Tipos
governance-kinds-hint = Escreva com vírgulas, como: price, contract, hiring
governance-words = Palavras
governance-route = Como as perguntas chegam
governance-route-direct = Direto
governance-route-opinions = Com a opinião dos chefes
governance-place = Posição
governance-unsure = Conferir perguntas
governance-unsure-off = Sem conferência
governance-unsure-hint = Que certeza o juiz precisa ter de que uma pergunta não é do CEO? Com menos, ela sobe até o topo.
governance-earn-after = Aprovações para ganhar autonomia
governance-earn-off = Nunca sugerir autonomia

governance-judge = { $name }, com { $percent }% de certeza
governance-model = o modelo { $model }
governance-committee = a maioria de { $names }
governance-committee-all = { $names }, por unanimidade
governance-then = { $before }, depois { $next }
governance-certainty = Certeza
governance-which-model = Modelo
governance-usual-model = O modelo de sempre
governance-voters = Quem vota
governance-unanimous = Todos devem concordar
governance-steps = Etapas
governance-steps-hint = Escolha duas ou mais, em ordem. Cada uma é consultada se a anterior ficar em dúvida.
governance-applies-to = Para quem
governance-capability = Para qual ferramenta
governance-autonomy-about = Quem decide quando uma ação perguntaria antes:
governance-of-role = da função
governance-otherwise = todo o resto: { $decider }
governance-line-limits = Os níveis de decisão, as regras da casa e o que sempre pergunta a uma pessoa ficam acima disto.
governance-line-whose = A autonomia é de um agente ou de uma função. Diga qual.
governance-line-fixed = Só quem decide pode mudar numa linha. Remova a linha e adicione outra.

governance-judge-absent = { $name } não está configurado, então a decisão seguiu adiante.
governance-judge-too-long = É longo demais para { $name } ler inteiro, então a decisão seguiu adiante.
governance-judge-silent = { $name } não respondeu, então a decisão seguiu adiante.
governance-judge-unsure = { $name } ficou em dúvida ({ $percent }% para sim), então a decisão seguiu adiante.
governance-judge-odds = { $percent }% para sim
governance-model-unsure = O modelo não deu um voto claro, então a decisão seguiu adiante.
governance-committee-unsure = O comitê não deu votos suficientes, então a decisão seguiu adiante.
governance-ballot =
    { $vote ->
        [yes] { $name }: sim. { $reason }
       *[no] { $name }: não. { $reason }
    }
governance-opinions = Opiniões no caminho:
governance-check-yes = o juiz achou que isto cabe ao CEO.
governance-check-unsure = o juiz ficou em dúvida se isto cabe ao CEO.
governance-check-silent = o juiz não pôde conferir, então vai ao CEO.

governance-outcome =
    { $verdict ->
        [allow] Segue sem perguntar
        [reversible] Segue de um jeito que pode ser desfeito
       *[block] Nunca é feito
    }
governance-outcome-you = Espera o seu sim
governance-outcome-asks = Precisa de decisão de: { $decider }
governance-why-preset-asks = Sem regra própria, a casa pergunta antes de tudo o que não pode ser desfeito.
governance-why-preset-allows = Sem regra própria, a casa permite ler, avisar e o que pode ser desfeito.
governance-why-rule = A regra “{ $rule }”, em /rules, diz: { $what }.
governance-why-company = A regra mais específica da empresa, “{ $rule }”, diz: { $what }.
governance-why-private = Uma regra da casa diz: { $what }.
governance-why-host = A primeira visita a um site sempre pergunta a uma pessoa.
governance-why-strictest = Vale o mais rígido.
governance-why-unreachable = Não está entre as ferramentas deste agente.
governance-why-level = { $level }, pois { $triggers }: exige no mínimo { $who }.
governance-why-lowest = { $level }, pois nada leva mais alto: { $who } pode decidir.
governance-why-harmless = Um nível nunca segura leituras nem avisos.
governance-why-autonomy = { $whose }: { $decider }.
governance-why-raised = { $whose }: { $decider }. O nível exige mais.
governance-from-member = A autonomia de { $name } indica
governance-from-earned = A autonomia conquistada por { $name } indica
governance-from-role = A autonomia da função { $name } indica
governance-from-company = Quem decide por padrão na empresa
governance-from-nothing = Nenhuma autonomia cobre isto, então resta
governance-why-person-only = Nenhuma autonomia responde isto no lugar de uma pessoa.
governance-why-today = Pelas regras de hoje:

governance-simulator = Simulador
governance-try-who = Veja onde uma decisão iria parar. Nada é feito e não custa nada. De quem ela é?
governance-try-what = O que { $name } faria?
governance-try-question = fazer uma pergunta
governance-try-amount = Com um valor
governance-try-amount-ask = Quantos dólares?
governance-try-words = Com palavras
governance-try-words-ask = O que diria?
governance-try-kind = De um tipo
governance-try-kind-ask = Que tipo de pergunta é? Escolha ou escreva.
governance-try-public = Como público
governance-try-private = Como não público
governance-try-another = Outra coisa
governance-question-goes = A pergunta vai para { $name }
governance-question-boss = Quando um agente decide perguntar, o chefe responde.
governance-question-checked = O juiz confere antes e manda ao CEO, a menos que tenha certeza de que não é dele.

governance-decisions = Decisões
governance-no-decisions = Nada foi decidido ainda.
governance-waiting = Esperando ({ $count })
governance-answered = { $answer }, por { $by }
governance-someone = alguém que saiu

governance-earned = conquistada
governance-has-earned = Autonomia conquistada: { $kinds }
governance-earned-title = Deixar { $name } { $what } por conta própria?
governance-earned-streak =
    { $count ->
        [one] Em { $company }, você aprovou isto da última vez.
       *[other] Em { $company }, você aprovou isto { $count } vezes seguidas.
    }
governance-earned-level = Pelo nível de decisão, quem decidiria no seu lugar: { $decider }.
governance-earned-grant = Deixar fazer sozinho
governance-earned-keep = Continuar perguntando
governance-earned-granted = { $name } conquistou autonomia para { $what }. Os níveis de decisão e o que sempre pergunta a uma pessoa ficam acima. Você pode retirá-la aqui, em Decisões ou em Autonomia.
governance-earned-lost = { $name } volta a precisar de aprovação para { $what }.
governance-take-back = Retirar

governance-cli = diz o que aconteceria com a ação de um membro e quem decidiria
governance-cli-member = o id do agente
governance-cli-action = a ação, como gmail.send
governance-cli-args = alguns ou todos os argumentos, em JSON
governance-cli-not-json = Não é JSON. Use aspas simples em volta, e aspas duplas nos nomes e textos.
