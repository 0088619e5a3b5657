## Actions: each completes “It may: …” and “X wants to …”

action-notify-send = send you messages
action-ask-owner = ask you questions
action-audio-send = send you audio
action-telegram-send = message you on Telegram
action-whatsapp-send = message you on WhatsApp
action-whatsapp-send_to = message someone else on WhatsApp

action-reminder-set = set reminders
action-reminder-list = see your reminders
action-reminder-cancel = cancel a reminder

action-http-getJSON = read { $host }
action-http-postJSON = send data to { $host }
action-rss-read = read feeds on { $host }
action-web-read = read pages on { $host }
action-web-search = search the web

action-gmail-search = read your mail
action-gmail-archive = archive mail
action-gmail-trash = move mail to the trash
action-gmail-label = label mail
action-gmail-draft = draft mail
action-gmail-send = send mail
action-gmail-delete = delete mail for good
action-gmail-unsubscribe = unsubscribe from a mailing list

action-calendar-events = read your calendar
action-calendar-create = add calendar events

action-sheets-read = read spreadsheets
action-sheets-append = add rows to a spreadsheet
action-sheets-clear = erase cells of a spreadsheet

action-todoist-tasks = read your Todoist tasks
action-todoist-add = add Todoist tasks
action-todoist-close = complete Todoist tasks

action-notion-search = search Notion
action-notion-append = add to a Notion page

action-obsidian-search = search your Obsidian notes
action-obsidian-append = add to an Obsidian note

action-ha-states = see your home’s devices
action-ha-call = control your home’s devices
action-ha-critical = operate a lock, alarm, cover, valve or siren

action-slack-send = post in your Slack channel
action-slack-messages = read Slack messages

action-discord-send = post in your Discord channel

action-github-repo = read about a GitHub repository
action-github-issues = list GitHub issues
action-github-issue = read a GitHub issue
action-github-pulls = list pull requests
action-github-pr = read a pull request
action-github-checks = read GitHub checks
action-github-issue_create = open a GitHub issue
action-github-issue_edit = edit a GitHub issue
action-github-pr_create = open a pull request
action-github-pr_review = review a pull request
action-github-comment = comment on GitHub
action-github-merge = merge a pull request
action-github-release = publish a release on GitHub
action-github-sponsors = read GitHub Sponsors income

action-stripe-balance = read the Stripe balance
action-stripe-charges = read Stripe charges

action-browser-open = open { $host } in a browser
action-browser-read = read the open page
action-browser-follow = follow links in the browser
action-browser-type = fill in a field on a page
action-browser-choose = choose an option on a page
action-browser-click = click a button on a page

action-code-run = run code in a sandbox
action-code-workspace = write code on a branch of its own

action-media-voice = record a voice-over
action-media-capture = take a screenshot of { $host }
action-media-render = make a video
action-media-check = check a video

action-youtube-upload = upload a private video to YouTube
action-youtube-publish = make a YouTube video public
action-youtube-stats = read YouTube statistics
action-linkedin-post = post on LinkedIn
action-publish-assisted = send you a post to publish by hand

action-company-assign = assign tasks
action-company-report = report on tasks
action-company-ask = ask for a decision
action-company-answer = answer a colleague’s question
action-company-wake = wake its agent
action-company-remember = keep notes in the company’s memory
action-company-recall = search the company’s memory
action-company-meet = hold meetings
action-company-signal = keep product signals
action-company-signals = read product signals
action-company-brief = propose product briefs
action-company-briefs = read product briefs
action-company-brief_review = review a brief’s predictions
action-company-standup = see its team’s day
action-company-budget_propose = propose budgets

action-costs-read = read the company’s costs

## Arguments

field-url = Address
field-text = Text
field-to = To
field-subject = Subject
field-body = Content
field-title = Title
field-name = Name
field-id = Item
field-label = Label
field-labels = Labels
field-question = Question
field-options = Options
field-language = Language
field-at = At
field-in = In
field-query = Search
field-max = At most
field-start = Starts
field-end = Ends
field-location = Place
field-notes = Notes
field-calendar = Calendar
field-sheet = Spreadsheet
field-range = Cells
field-values = Rows
field-content = Task
field-due = Due
field-page_id = Page
field-note = Note
field-domain = Kind of device
field-service = Command
field-entity_id = Device
field-data = Details
field-repo = Repository
field-branch = Branch
field-number = Number
field-state = State
field-acceptance = Done when
field-head = From branch
field-base = Base branch
field-company = Company
field-agent = Agent
field-agents = Agents
field-objective = Objective
field-done_when = Done when
field-constraints = Constraints
field-agenda = Agenda
field-rounds = Rounds
field-draft = Draft
field-event = Verdict
field-method = Method
field-tag = Tag
field-target = Branch or commit
field-prerelease = Pre-release
field-ref = Element
field-value = Value
field-instructions = Instructions
field-message = Message
field-max_usd = Most it may cost, in dollars
field-format = Format
field-scenes = Scenes
field-media = Media
field-video = Video
field-description = Description
field-tags = Tags
field-made_for_kids = Made for kids
field-where = Where
field-reason = Reason

## Accounts

account-mail = mail
account-calendar = calendar
account-github = GitHub
account-search = web search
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
