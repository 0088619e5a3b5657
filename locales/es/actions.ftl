## Actions: each completes “It may: …” and “X wants to …”

action-notify-send = enviarte mensajes
action-ask-owner = hacerte preguntas
action-audio-send = enviarte audio
action-telegram-send = escribirte por Telegram
action-whatsapp-send = escribirte por WhatsApp
action-whatsapp-send_to = escribir a otra persona por WhatsApp

action-reminder-set = crear recordatorios
action-reminder-list = ver tus recordatorios
action-reminder-cancel = cancelar un recordatorio

action-http-getJSON = leer { $host }
action-http-postJSON = enviar datos a { $host }
action-rss-read = leer feeds de { $host }
action-web-read = leer páginas de { $host }
action-web-search = buscar en la web

action-gmail-search = leer tu correo
action-gmail-archive = archivar correos
action-gmail-trash = mover correos a la papelera
action-gmail-label = etiquetar correos
action-gmail-draft = redactar borradores de correo
action-gmail-send = enviar correos
action-gmail-delete = eliminar correos para siempre
action-gmail-unsubscribe = darte de baja de una lista de correo

action-calendar-events = leer tu calendario
action-calendar-create = añadir eventos al calendario

action-sheets-read = leer hojas de cálculo
action-sheets-append = añadir filas a una hoja de cálculo
action-sheets-clear = borrar celdas de una hoja de cálculo

action-todoist-tasks = leer tus tareas de Todoist
action-todoist-add = añadir tareas a Todoist
action-todoist-close = completar tareas de Todoist

action-notion-search = buscar en Notion
action-notion-append = añadir texto a una página de Notion

action-obsidian-search = buscar en tus notas de Obsidian
action-obsidian-append = añadir texto a una nota de Obsidian

action-ha-states = ver los dispositivos de tu casa
action-ha-call = controlar los dispositivos de tu casa
action-ha-critical = accionar una cerradura, alarma, persiana, válvula o sirena

action-slack-send = publicar en tu canal de Slack
action-slack-messages = leer mensajes de Slack

action-discord-send = publicar en tu canal de Discord

action-github-repo = consultar un repositorio de GitHub
action-github-issues = listar issues de GitHub
action-github-issue = leer un issue de GitHub
action-github-pulls = listar pull requests
action-github-pr = leer un pull request
action-github-checks = leer las comprobaciones de GitHub
action-github-issue_create = abrir un issue en GitHub
action-github-issue_edit = editar un issue de GitHub
action-github-pr_create = abrir un pull request
action-github-pr_review = revisar un pull request
action-github-comment = comentar en GitHub
action-github-merge = fusionar un pull request
action-github-release = publicar una versión en GitHub
action-github-sponsors = leer los ingresos de GitHub Sponsors

action-stripe-balance = leer el saldo de Stripe
action-stripe-charges = leer los cobros de Stripe

action-browser-open = abrir { $host } en un navegador
action-browser-read = leer la página abierta
action-browser-follow = seguir enlaces en el navegador
action-browser-type = rellenar un campo de una página
action-browser-choose = elegir una opción en una página
action-browser-click = pulsar un botón de una página

action-code-run = ejecutar código en un entorno aislado
action-code-workspace = escribir código en una rama propia

action-media-voice = grabar una locución
action-media-capture = hacer una captura de { $host }
action-media-render = hacer un video
action-media-check = comprobar un video

action-youtube-upload = subir un video privado a YouTube
action-youtube-publish = hacer público un video de YouTube
action-youtube-stats = leer las estadísticas de YouTube
action-linkedin-post = publicar en LinkedIn
action-publish-assisted = enviarte un texto para que lo publiques a mano

action-company-assign = asignar tareas
action-company-report = informar sobre tareas
action-company-ask = pedir una decisión
action-company-answer = responder a la pregunta de un colega
action-company-wake = despertar a su agente
action-company-remember = guardar notas en la memoria de la empresa
action-company-recall = buscar en la memoria de la empresa
action-company-meet = celebrar reuniones
action-company-signal = guardar señales de producto
action-company-signals = leer señales de producto
action-company-brief = presentar propuestas de producto
action-company-briefs = leer propuestas de producto
action-company-brief_review = revisar las predicciones de una propuesta
action-company-standup = ver el día de su equipo
action-company-budget_propose = proponer presupuestos

action-costs-read = leer los costos de la empresa

## Arguments

field-url = Dirección
field-text = Texto
field-to = Para
field-subject = Asunto
field-body = Contenido
field-title = Título
field-name = Nombre
field-id = Elemento
field-label = Etiqueta
field-labels = Etiquetas
field-question = Pregunta
field-options = Opciones
field-language = Idioma
field-at = Cuándo
field-in = Dentro de
field-query = Búsqueda
field-max = Como máximo
field-start = Empieza
field-end = Termina
field-location = Lugar
field-notes = Notas
field-calendar = Calendario
field-sheet = Hoja de cálculo
field-range = Celdas
field-values = Filas
field-content = Tarea
field-due = Vence
field-page_id = Página
field-note = Nota
field-domain = Tipo de dispositivo
field-service = Comando
field-entity_id = Dispositivo
field-data = Detalles
field-repo = Repositorio
field-branch = Rama
field-number = Número
field-state = Estado
field-acceptance = Hecho cuando
field-head = Rama de origen
field-base = Rama base
field-company = Empresa
field-agent = Agente
field-agents = Agentes
field-objective = Objetivo
field-done_when = Hecha cuando
field-constraints = Restricciones
field-agenda = Orden del día
field-rounds = Rondas
field-draft = Borrador
field-event = Veredicto
field-method = Método
field-tag = Etiqueta
field-target = Rama o commit
field-prerelease = Versión preliminar
field-ref = Elemento
field-value = Valor
field-instructions = Instrucciones
field-message = Mensaje
field-max_usd = Costo máximo, en dólares
field-format = Formato
field-scenes = Escenas
field-media = Medios
field-video = Video
field-description = Descripción
field-tags = Etiquetas
field-made_for_kids = Creado para niños
field-where = Dónde
field-reason = Motivo

## Accounts

account-mail = correo
account-calendar = calendario
account-github = GitHub
account-search = búsqueda web
account-todoist = Todoist
account-notion = Notion
account-obsidian = Obsidian
account-sheets = Google Sheets
account-ha = Home Assistant
account-slack = Slack
account-discord = Discord
account-stripe = Stripe
account-youtube = YouTube
account-linkedin = LinkedIn
