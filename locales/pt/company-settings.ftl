resource-company = Empresas
resource-company-department = Departamentos
resource-company-department-add = Adicionar departamento
resource-company-role = Cargos
resource-company-role-add = Adicionar cargo
resource-company-member = Agentes
resource-company-member-add = Contratar
resource-company-context = Contexto
resource-company-context-add = Adicionar contexto
resource-company-rule = Regras
resource-company-rule-add = Adicionar regra
resource-company-routine = Rotinas dos agentes
resource-company-routine-add = Adicionar rotina
resource-company-hours = Expediente
resource-company-account = Contas
resource-company-account-add = Adicionar conta
resource-company-partner = Sócios
resource-company-partner-add = Compartilhar com alguém
company-which = Você tem mais de uma empresa. Diga qual.
company-exists = Isso já existe. Abra para alterar.
company-fixed = Essa parte não pode ser alterada. Remova este item e adicione outro.
company-goes-too = “{ $name }” também é removido.
company-tier =
    { $scope ->
        [company] A empresa toda
        [department] Departamento: { $name }
        [role] Cargo: { $name }
       *[member] { $name }
    }

## The company

company-name = Nome
company-industry = Ramo
company-mission = Missão
company-disclosure = Aviso de IA
company-disclosure-usual = Feito com a ajuda de IA.
company-zone = Fuso horário
company-zone-hint = Escreva algo como America/Sao_Paulo.
company-no-zone = “{ $zone }” não é um fuso horário. Escreva algo como America/Sao_Paulo.
company-day-limit = Limite diário
company-month-limit = Limite mensal
company-no-limit = Sem limite
company-on-limit = Ao atingir um limite
company-on-limit-pause = Os agentes param no limite
company-on-limit-warn = Só me avise
company-count-subscription = Contar o trabalho por assinatura
company-sideways = Tarefas dentro do departamento
company-delete-warning = O trabalho para, e os agentes, as tarefas, a memória e as contas são excluídos. Exporte antes para guardar a estrutura.

## Departments, roles and members

company-colour = Cor
company-colour-name =
    { $place ->
        [1] Azul
        [2] Laranja
        [3] Verde
        [4] Roxo
        [5] Rosa
        [6] Turquesa
        [7] Dourado
       *[8] Vermelho
    }
company-left-without = Ficam sem departamento: { $names }.
company-title = Título
company-function = Para que serve
company-responsibilities = Responsabilidades
company-deliverables = Entregas
company-tools = Ferramentas
company-models = Modelos
company-models-hint = Escreva cada um como provedor/modelo, separados por vírgulas.
company-models-beyond = Um agente só pode ter os modelos do seu cargo: { $models }.
company-no-tool = Os agentes não têm a ferramenta { $name }.
company-account-kinds = Contas de que precisa
company-role-in-use = Este cargo é ocupado por { $names }. Antes, mude-os de cargo ou remova-os.
company-on-committee = { $name } faz parte de um comitê. Antes, mude quem decide ali, em Autonomia, Níveis de decisão ou Memória.
company-role-first = Ainda não há cargos. Adicione um em Equipe antes.
company-role = Cargo
company-department = Departamento
company-boss = Responde a
company-avatar = Avatar
company-avatar-hint = Escreva um emoji ou uma letra.
company-persona = Personalidade
company-as-role = Os do cargo
company-salary = Salário mensal
company-dismiss-warning = O trabalho dele para, e suas contas próprias são excluídas.

## Context and rules

company-applies = Vale para
company-body = Texto
company-rules-about = A regra mais específica vence: a do membro, depois a do cargo, a do departamento e a da empresa. Nenhuma passa por cima das regras da casa.
company-exception = Exceção: “{ $rule }” contraria “{ $against }”.
company-exception-new = { $exception } Confirme para salvá-la assim.

## Hours and routines

company-hours-of = Expediente de { $name }
company-hours-are = { $days }, das { $from } às { $to }
company-always = Sempre
company-days = Dias
company-from = Início
company-to = Fim
company-time-hint = Escreva um horário no fuso da empresa, como 09:00.
company-agent = Agente
company-instructions = Instruções
company-schedule = Agendamento
company-schedule-hint = Escolha um ou escreva um cron, como 30 9 * * 1-5.
company-run-limit = Limite por execução
company-run-limit-usual = O padrão, US$ 0,50

## Accounts

company-own-accounts = Contas próprias
company-own-accounts-about = Só este agente usa estas contas. Ele nunca usa as suas, nem as de outro agente.
company-shared-accounts = Contas compartilhadas
company-shared-accounts-about = Um agente usa primeiro a própria conta, e uma destas só se você deixar que ele leia ou aja.
company-given =
    { $access ->
        [read] Ele pode ler com a conta de { $account } da empresa.
       *[act] Ele pode agir com a conta de { $account } da empresa.
    }
company-holder = De quem
company-service = Serviço
company-nature = Tipo de conta
company-nature-hint = A conta de serviço é um bot ou aplicativo. A de máquina é um login criado para automação.
company-nature-service = De serviço
company-nature-machine = De máquina
company-nature-brand = Da marca
company-nature-person = De uma pessoa real
company-nature-needed = Diga o tipo da conta: de serviço, de máquina, da marca ou de uma pessoa real.
company-nature-ask = { $name } agora tem uma conta de { $service }. De que tipo ela é?
company-terms = Os termos de { $service } podem não permitir que um agente use este tipo de conta, e ela pode ser suspensa. Mais seguro: { $instead }.
company-may-read = Podem ler
company-may-act = Podem agir
company-own-account = A conta própria de um agente não pode ser compartilhada. Adicione-a às contas da empresa.
company-connected = Conectada.
company-not-connected = Ainda não conectada.
company-connect = Conectar
company-reconnect = Conectar de novo

## Partners

company-partner = Pessoa
company-no-partner = Um sócio precisa ser outro membro da casa. Quem administra a casa convida em /people.
company-share = Pode
company-share-view = Ver
company-share-approve = Aprovar
company-share-configure = Configurar
company-share-view-means = A pessoa vê a empresa e o trabalho dela, sem mudar nada.
company-share-approve-means = A pessoa vê a empresa e recebe as perguntas, aprovações e propostas dos agentes para responder.
company-share-configure-means = A pessoa pode mudar tudo, e o gasto sai do seu limite. Só você pode excluir ou compartilhar a empresa.
