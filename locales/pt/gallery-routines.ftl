# The gallery’s routines. English repeats what each folder under gallery/ says, and a test holds the two equal.

gallery-weather-name = Tempo de manhã
gallery-weather-about = A previsão do dia para a sua cidade.
gallery-weather-city = Cidade
gallery-weather-unit = Graus
gallery-weather-to = Onde avisar
gallery-weather-say-today = { $city } hoje: { $sky }, de { $low } a { $high } { $unit }.
gallery-weather-say-chance = Chance de chuva: { $chance }%.
gallery-weather-say-clear = céu limpo
gallery-weather-say-partly = parcialmente nublado
gallery-weather-say-cloudy = nublado
gallery-weather-say-fog = neblina
gallery-weather-say-rain = chuva
gallery-weather-say-snow = neve
gallery-weather-say-storm = trovoadas

gallery-rain-tomorrow-name = Chuva amanhã
gallery-rain-tomorrow-about = Um aviso à noite quando amanhã deve chover.
gallery-rain-tomorrow-city = Cidade
gallery-rain-tomorrow-chance = A partir desta chance, em %
gallery-rain-tomorrow-to = Onde avisar
gallery-rain-tomorrow-say-wet = Chuva em { $city } amanhã a partir das { $time }, com até { $chance }% de chance.
gallery-rain-tomorrow-say-dry = Amanhã não deve chover em { $city }. Daqui em diante só escrevo quando houver chance de chuva.

gallery-frost-name = Geada esta noite
gallery-frost-about = Um alerta quando a noite for fria a ponto de queimar as plantas.
gallery-frost-city = Cidade
gallery-frost-below = Igual ou abaixo de, em °C
gallery-frost-to = Onde avisar
gallery-frost-say-cold = Mínima de { $low } °C em { $city } às { $time }. Cubra as plantas.
gallery-frost-say-mild = Sem geada em { $city } esta noite: mínima de { $low } °C. Daqui em diante só escrevo quando houver risco.

gallery-air-quality-name = Qualidade do ar
gallery-air-quality-about = Avisa quando o ar fica ruim e quando melhora.
gallery-air-quality-city = Cidade
gallery-air-quality-limit = Acima deste índice de qualidade do ar (EUA)
gallery-air-quality-to = Onde avisar
gallery-air-quality-say-bad = O ar em { $city } está em { $index }, acima do seu limite de { $limit }.
gallery-air-quality-say-fine = O ar em { $city } está em { $index }, dentro do seu limite de { $limit }.

gallery-exchange-rate-name = Câmbio
gallery-exchange-rate-about = A cotação de referência de uma moeda a cada dia útil, e quanto variou.
gallery-exchange-rate-base = Qual moeda
gallery-exchange-rate-quote = Cotada em
gallery-exchange-rate-to = Onde avisar
gallery-exchange-rate-say-rate = 1 { $base } = { $rate } { $quote } em { $day }.
gallery-exchange-rate-say-moved = Variação de { $change }% desde { $day }.
gallery-exchange-rate-say-same = As duas moedas são iguais. Mude uma nas configurações desta rotina.
gallery-exchange-rate-say-point = ,

gallery-feed-name = Novidades de um feed
gallery-feed-about = Novas publicações de um site, blog ou podcast, assim que saem.
gallery-feed-url = Endereço do feed
gallery-feed-url-help = Um endereço RSS ou Atom, como https://feeds.bbci.co.uk/portuguese/rss.xml
gallery-feed-only = Só com estas palavras
gallery-feed-only-help = Separe-as com vírgulas.
gallery-feed-to = Onde avisar
gallery-feed-say-fresh = Novo no seu feed:
gallery-feed-say-latest = O mais recente no seu feed:
gallery-feed-say-more = E mais { $count }.

gallery-price-name = Preço de um produto
gallery-price-about = Acompanha o preço na página de uma loja e avisa quando muda.
gallery-price-url = Página do produto
gallery-price-url-help = Cole o endereço.
gallery-price-rises = Avisar também de aumentos
gallery-price-to = Onde avisar
gallery-price-say-first = { $title } custa { $price }. Vou olhar todo dia.
gallery-price-say-changed = { $title } agora custa { $price }. Custava { $before }.
gallery-price-say-none = Esta página não indica um preço como o do produto. Tente a página do próprio produto ou outra loja.

gallery-service-status-name = Status de um serviço
gallery-service-status-about = Avisa quando um serviço online tem problemas e quando volta ao normal.
gallery-service-status-url = Página de status
gallery-service-status-url-help = Uma feita com Atlassian Statuspage, como www.githubstatus.com ou discordstatus.com
gallery-service-status-to = Onde avisar
gallery-service-status-say-fine = { $name } está funcionando normalmente.
gallery-service-status-say-trouble = { $name } informa: { $what }

gallery-releases-name = Novas versões
gallery-releases-about = Avisa quando um projeto no GitHub publica uma versão.
gallery-releases-repo = Repositório no GitHub
gallery-releases-repo-help = Dono e nome, como nodejs/node
gallery-releases-to = Onde avisar
gallery-releases-say-fresh = Novidade de { $repo }:
gallery-releases-say-latest = A mais recente de { $repo }:
gallery-releases-say-none = { $repo } ainda não tem versões. Aviso da primeira.

gallery-habit-name = Hábito diário
gallery-habit-about = Faz uma pergunta toda noite e conta os dias em que você disse sim.
gallery-habit-question = A pergunta
gallery-habit-question-help = Por exemplo: Você se exercitou hoje?
gallery-habit-say-yes = Sim
gallery-habit-say-no = Não
gallery-habit-say-count = Anotado. Sim em { $count } dos últimos 7 dias.

gallery-page-words-name = Palavras numa página
gallery-page-words-about = Avisa quando uma página passa a dizer algo ou deixa de dizer, como “em estoque”.
gallery-page-words-url = A página
gallery-page-words-url-help = Cole o endereço.
gallery-page-words-phrase = Palavras a procurar
gallery-page-words-to = Onde avisar
gallery-page-words-say-there = “{ $phrase }” está na página.
gallery-page-words-say-absent = “{ $phrase }” não está na página. Aviso quando estiver.

gallery-hacker-news-name = Destaques do Hacker News
gallery-hacker-news-about = As melhores histórias da capa, toda manhã.
gallery-hacker-news-count = Quantos
gallery-hacker-news-to = Onde avisar
gallery-hacker-news-say-top = Destaques do Hacker News:
gallery-hacker-news-say-story = { $title } ({ $points } pontos)

gallery-countdown-name = Contagem regressiva
gallery-countdown-about = Conta os dias até uma data: toda semana no início, todo dia na última semana.
gallery-countdown-title = O que vem aí
gallery-countdown-date = A data
gallery-countdown-to = Onde avisar
gallery-countdown-say-days = { $title }: faltam { $count } dias.
gallery-countdown-say-tomorrow = { $title }: é amanhã.
gallery-countdown-say-today = { $title }: é hoje!

gallery-earthquakes-name = Terremotos por perto
gallery-earthquakes-about = Informa terremotos perto de um lugar, segundo o serviço geológico dos EUA. Não é um alerta antecipado.
gallery-earthquakes-city = Cidade
gallery-earthquakes-radius = Num raio de, em km
gallery-earthquakes-magnitude = A partir desta magnitude
gallery-earthquakes-to = Onde avisar
gallery-earthquakes-say-quake = Magnitude { $mag }, { $place }, { $time }
gallery-earthquakes-say-calm = Nenhum terremoto assim perto de { $city } nos últimos dois dias. Escrevo quando houver.

gallery-important-email-name = E-mail de alguém importante
gallery-important-email-about = Avisa assim que uma pessoa escrever para você.
gallery-important-email-sender = E-mail da pessoa
gallery-important-email-to = Onde avisar
gallery-important-email-say-fresh = { $who } escreveu: { $subject }
gallery-important-email-say-latest = O mais recente de { $who }: { $subject }
gallery-important-email-say-none = Nada de { $who } ultimamente. Aviso quando escrever.

gallery-unread-mail-name = E-mails não lidos
gallery-unread-mail-about = Toda manhã, quem escreveu no último dia e sobre o quê.
gallery-unread-mail-lists = Incluir listas de e-mail
gallery-unread-mail-to = Onde avisar
gallery-unread-mail-say-unread = Não lidos desde ontem:
gallery-unread-mail-say-more = E mais { $count }.

gallery-archive-newsletters-name = Arquivar newsletters antigas
gallery-archive-newsletters-about = Tira as newsletters da caixa de entrada depois de alguns dias. Dá para desfazer.
gallery-archive-newsletters-days = Depois de quantos dias
gallery-archive-newsletters-to = Onde avisar
gallery-archive-newsletters-say-archived = Newsletters arquivadas: { $count }. /activity desfaz.

gallery-needs-reply-name = E-mails à espera de resposta
gallery-needs-reply-about = A cada dia útil, os e-mails recentes que pedem algo e ainda não têm resposta.
gallery-needs-reply-days = Dias a considerar
gallery-needs-reply-to = Onde avisar
gallery-needs-reply-say-waiting = Estes parecem esperar sua resposta:

gallery-agenda-name = Agenda de hoje
gallery-agenda-about = Os eventos do dia, toda manhã.
gallery-agenda-empty = Avisar também em dias vazios
gallery-agenda-to = Onde avisar
gallery-agenda-say-today = Hoje:
gallery-agenda-say-whole = O dia todo
gallery-agenda-say-free = Nada na sua agenda hoje.

gallery-calendar-clashes-name = Conflitos na agenda
gallery-calendar-clashes-about = Avisa, uma vez, quando dois eventos próximos se sobrepõem.
gallery-calendar-clashes-days = Dias à frente
gallery-calendar-clashes-to = Onde avisar
gallery-calendar-clashes-say-clash = { $time }: “{ $first }” coincide com “{ $second }”.

gallery-tasks-today-name = Tarefas de hoje
gallery-tasks-today-about = O que vence hoje ou está atrasado no Todoist, do mais urgente ao menos.
gallery-tasks-today-filter = Filtro do Todoist
gallery-tasks-today-count = Quantos
gallery-tasks-today-to = Onde avisar
gallery-tasks-today-say-due = Para hoje:
gallery-tasks-today-say-more = E mais { $count }.

gallery-github-issues-name = Novas issues no GitHub
gallery-github-issues-about = Avisa de cada nova issue num repositório.
gallery-github-issues-repo = Repositório no GitHub
gallery-github-issues-repo-help = Dono e nome, como nodejs/node
gallery-github-issues-pulls = Pull requests também
gallery-github-issues-to = Onde avisar
gallery-github-issues-say-issue = { $repo } #{ $number }, de { $author }: { $title }

gallery-lights-left-on-name = Luzes esquecidas acesas
gallery-lights-left-on-about = Tarde da noite, as luzes que o Home Assistant diz estarem acesas.
gallery-lights-left-on-except = Luzes a ignorar
gallery-lights-left-on-except-help = Separe os nomes com vírgulas.
gallery-lights-left-on-to = Onde avisar
gallery-lights-left-on-say-on = Ainda acesas: { $names }.
