command-companies = Suas empresas de agentes
purpose-company-design = Propostas de empresas

## Starting one

company-new = Nova empresa
company-new-about = Uma empresa é uma equipe de agentes com você como CEO. Ela não custa nada até ter trabalho.
company-from-template = A partir de um modelo
company-from-description = Descrever
company-from-nothing = Em branco
company-from-file = Importar um arquivo
company-propose-this = Propor uma para isto
company-pick-template = Escolha um modelo. Você o verá antes de qualquer coisa ser criada.
company-describe-ask = O que a empresa faz? Diga a quem ela atende e que trabalho se repete.
company-describe-started = Estou preparando uma proposta.
company-ask-name = Qual é o nome da empresa?
company-ask-industry = Qual é o ramo dela?
company-ask-mission = Qual é a missão dela?
company-skip = Pular
company-import-how = Envie aqui o arquivo .company.yaml. Você verá o que há nele antes de qualquer coisa ser criada.
company-exported = Quem importar este arquivo vira o CEO. Ele não leva contas, sócios, tarefas nem memória.
company-proposal = Criar “{ $name }”?
company-proposal-note = Nada é criado até você confirmar, e tudo pode ser mudado depois.
company-create = Criar esta empresa
company-a-day = Até { $usd } por dia
company-a-month = Até { $usd } por mês
company-within-yours = Ela não tem limite próprio e gasta dentro do seu.
company-roles-and-tools = Cargos e suas ferramentas
company-pack-messages = mensagens
company-pack-web = páginas da web
company-pack-browser = um navegador
company-pack-code = rodar programas
company-pack-coding = programação
company-pack-media = voz e vídeo
company-pack-publishing = publicar
company-pack-company = trabalho em equipe
company-pack-costs = custos
company-delegated = Decidido sem você
company-left-out = Ficou de fora, pois os agentes não fazem isso aqui
company-accounts-to-change = Contas a trocar nos cargos antes que os agentes possam trabalhar
company-models-to-change = Modelos a trocar antes que os agentes possam trabalhar
company-lowered = Baixei o limite diário dela para o seu, { $limit }.

## Cards

company-part-team = Equipe
company-part-work = Trabalho
company-part-knowledge = Conhecimento
company-part-governance = Governança
company-part-output = Produção
company-on-duty = Em atividade
company-off-duty = Fora do expediente até { $time }
company-paused = Em pausa
company-paused-with = Em pausa junto com { $name }
company-free = Livre para trabalhar
company-agents =
    { $count ->
        [0] nenhum agente
        [one] 1 agente
       *[other] { $count } agentes
    }
company-at-work = { $count } trabalhando
company-waiting = { $count } em espera
company-working-on = Trabalhando em: { $title }
company-waits-for = Aguarda uma conta: { $accounts }
company-spent = Neste mês: { $spent }
company-spent-of = Neste mês: { $spent } de { $limit }
company-reports-to = responde a { $boss }
company-nobody = Ainda não há agentes. Adicione um cargo e contrate alguém para ele.
company-pause = Pausar
company-resume = Retomar
company-edit = Editar
company-export = Exportar
company-delete = Excluir

## What an agent receives

company-receives = O que este agente recebe
company-brief-of = As instruções de { $name }
company-brief-attached = São longas, então estão no arquivo.
company-tools-now = O que cada ferramenta faria agora
company-tools-note = Uma regra sobre palavras, endereços ou valores pode decidir de outro modo uma chamada específica.
company-tool-absent = Indisponível aqui
company-decided-by = quem decide: { $decider }
company-by-rule = regra “{ $rule }”
company-by-house = uma regra da casa
company-by-level = nível de decisão { $level }
company-by-always = isto sempre pergunta a uma pessoa
company-lacks-account = precisa de uma conta: { $account }
company-decider-person = o CEO
company-decider-self = o próprio agente
company-decider-boss = o chefe
company-decider-head = a chefia do departamento
company-decider-model = um modelo
company-decider-committee = um comitê
company-decider-cascade = uma cascata de decisores
company-decider-jev = Jev
company-decider-laya = Laya

## The org chart

company-chart = Organograma
company-chart-of = O organograma de { $name }.
company-chart-partial = Só o topo cabe em uma imagem. A página mostra todos.
company-chart-open = Abrir a página
company-legend-working = Trabalhando agora
company-legend-waiting = Trabalho em espera
company-legend-missing = Falta uma conta
company-moved = { $name } passa a responder a { $boss }.
company-page-charts = Organogramas
company-page-none = Nenhuma ainda. Crie uma no chat, com /companies.
company-page-lead = Para mudar um chefe, arraste um cartão sobre outro ou use o formulário abaixo.
company-page-change-boss = Mudar um chefe
company-page-move = Mover

## Files

company-cli = verifica arquivos de empresa
company-cli-check = valida um arquivo de empresa
company-cli-file = um arquivo .company.yaml
company-cli-valid = “{ $name }” é válida: { $agents }.
company-file-refused =
    Não posso usar { $file }.
    { $cause }
company-file-line = Linha { $line }, { $cause }
company-file-large = Ele passa de { $most } MB. Encurte os contextos.
company-file-crowded = Ele tem muito mais itens do que cabe em uma empresa. Remova o que não faz parte.
company-file-not-text = Ele não é texto UTF-8. Salve-o como UTF-8.
company-file-not-yaml = YAML inválido: { $cause }
company-file-not-company = Ele não é um arquivo de empresa, que começa com “format: 1” e um nome.
company-file-deep = mais de { $most } níveis de aninhamento. Simplifique-o.
company-file-aliases = aliases demais: pode haver { $most }, e nenhum dentro do que outro repete. Escreva os valores por extenso.
company-file-no-anchor = o alias *{ $name } não tem âncora antes dele. Ponha o texto entre aspas se não for um alias.
company-file-documents = “---” começa um segundo documento. Um arquivo tem uma só empresa, então remova isso e o que vem depois.
company-file-twice = “{ $name }” aparece duas vezes. Mantenha um.
