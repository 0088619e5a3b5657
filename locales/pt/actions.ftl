## Actions: each completes “It may: …” and “X wants to …”

action-notify-send = enviar mensagens para você
action-ask-owner = fazer perguntas a você
action-audio-send = enviar áudios para você
action-telegram-send = enviar mensagens para você no Telegram
action-whatsapp-send = enviar mensagens para você no WhatsApp
action-whatsapp-send_to = enviar mensagem para outra pessoa no WhatsApp

action-reminder-set = criar lembretes
action-reminder-list = ver seus lembretes
action-reminder-cancel = cancelar um lembrete

action-http-getJSON = ler { $host }
action-http-postJSON = enviar dados para { $host }
action-rss-read = ler feeds em { $host }
action-web-read = ler páginas em { $host }
action-web-search = pesquisar na web

action-gmail-search = ler seus e-mails
action-gmail-archive = arquivar e-mails
action-gmail-trash = mover e-mails para a lixeira
action-gmail-label = pôr marcadores em e-mails
action-gmail-draft = criar rascunhos de e-mail
action-gmail-send = enviar e-mails
action-gmail-delete = apagar e-mails de vez
action-gmail-unsubscribe = cancelar a inscrição em uma lista

action-calendar-events = ler sua agenda
action-calendar-create = criar eventos na agenda

action-sheets-read = ler planilhas
action-sheets-append = acrescentar linhas a uma planilha
action-sheets-clear = apagar células de uma planilha

action-todoist-tasks = ler suas tarefas do Todoist
action-todoist-add = criar tarefas no Todoist
action-todoist-close = concluir tarefas no Todoist

action-notion-search = pesquisar no Notion
action-notion-append = acrescentar texto a uma página do Notion

action-obsidian-search = pesquisar suas notas do Obsidian
action-obsidian-append = acrescentar texto a uma nota do Obsidian

action-ha-states = ver os dispositivos da sua casa
action-ha-call = controlar os dispositivos da sua casa
action-ha-critical = acionar fechadura, alarme, portão, válvula ou sirene

action-slack-send = publicar no seu canal do Slack
action-slack-messages = ler mensagens do Slack

action-discord-send = publicar no seu canal do Discord

action-github-repo = ler sobre um repositório do GitHub
action-github-issues = listar issues do GitHub
action-github-issue = ler uma issue do GitHub
action-github-pulls = listar pull requests
action-github-pr = ler um pull request
action-github-checks = ler as verificações do GitHub
action-github-issue_create = abrir uma issue no GitHub
action-github-issue_edit = editar uma issue do GitHub
action-github-pr_create = abrir um pull request
action-github-pr_review = revisar um pull request
action-github-comment = comentar no GitHub
action-github-merge = fazer o merge de um pull request
action-github-release = publicar uma versão no GitHub
action-github-sponsors = ler a receita do GitHub Sponsors

action-stripe-balance = ler o saldo do Stripe
action-stripe-charges = ler as cobranças do Stripe

action-browser-open = abrir { $host } no navegador
action-browser-read = ler a página aberta
action-browser-follow = seguir links no navegador
action-browser-type = preencher um campo de uma página
action-browser-choose = escolher uma opção em uma página
action-browser-click = clicar em um botão de uma página

action-code-run = executar código em um ambiente isolado
action-code-workspace = programar em um branch próprio

action-media-voice = gravar uma narração
action-media-capture = capturar a tela de { $host }
action-media-render = montar um vídeo
action-media-check = verificar um vídeo

action-youtube-upload = enviar um vídeo privado ao YouTube
action-youtube-publish = tornar público um vídeo do YouTube
action-youtube-stats = ler estatísticas do YouTube
action-linkedin-post = publicar no LinkedIn
action-publish-assisted = enviar a você um post para publicar à mão

action-company-assign = atribuir tarefas
action-company-report = prestar contas de tarefas
action-company-ask = pedir uma decisão
action-company-answer = responder à pergunta de um colega
action-company-wake = acordar seu agente
action-company-remember = guardar notas na memória da empresa
action-company-recall = pesquisar a memória da empresa
action-company-meet = fazer reuniões
action-company-signal = guardar sinais de produto
action-company-signals = ler sinais de produto
action-company-brief = propor briefs de produto
action-company-briefs = ler briefs de produto
action-company-brief_review = conferir as previsões de um brief
action-company-standup = ver o dia da sua equipe
action-company-budget_propose = propor orçamentos

action-costs-read = ler os custos da empresa

## Arguments

field-url = Endereço
field-text = Texto
field-to = Para
field-subject = Assunto
field-body = Conteúdo
field-title = Título
field-name = Nome
field-id = Item
field-label = Marcador
field-labels = Marcadores
field-question = Pergunta
field-options = Opções
field-language = Idioma
field-at = Quando
field-in = Daqui a
field-query = Busca
field-max = No máximo
field-start = Início
field-end = Fim
field-location = Local
field-notes = Observações
field-calendar = Agenda
field-sheet = Planilha
field-range = Células
field-values = Linhas
field-content = Tarefa
field-due = Prazo
field-page_id = Página
field-note = Nota
field-domain = Tipo de dispositivo
field-service = Comando
field-entity_id = Dispositivo
field-data = Detalhes
field-repo = Repositório
field-branch = Branch
field-number = Número
field-state = Estado
field-acceptance = Pronto quando
field-head = Do branch
field-base = Branch de base
field-company = Empresa
field-agent = Agente
field-agents = Agentes
field-objective = Objetivo
field-done_when = Pronto quando
field-constraints = Restrições
field-agenda = Pauta
field-rounds = Rodadas
field-draft = Rascunho
field-event = Parecer
field-method = Método
field-tag = Tag
field-target = Branch ou commit
field-prerelease = Pré-lançamento
field-ref = Elemento
field-value = Valor
field-instructions = Instruções
field-message = Mensagem
field-max_usd = Custo máximo, em dólares
field-format = Formato
field-scenes = Cenas
field-media = Mídia
field-video = Vídeo
field-description = Descrição
field-tags = Tags
field-made_for_kids = Conteúdo para crianças
field-where = Onde
field-reason = Motivo

## Accounts

account-mail = e-mail
account-calendar = agenda
account-github = GitHub
account-search = pesquisa na web
account-todoist = Todoist
account-notion = Notion
account-obsidian = Obsidian
account-sheets = Google Planilhas
account-ha = Home Assistant
account-slack = Slack
account-discord = Discord
account-stripe = Stripe
account-youtube = YouTube
account-linkedin = LinkedIn
