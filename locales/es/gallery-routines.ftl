gallery-weather-name = El tiempo de hoy
gallery-weather-about = El pronóstico del día para tu ciudad, cada mañana.
gallery-weather-city = Ciudad
gallery-weather-unit = Grados
gallery-weather-to = Dónde avisar
gallery-weather-say-today = { $city } hoy: { $sky }, de { $low } a { $high } { $unit }.
gallery-weather-say-chance = Probabilidad de lluvia: { $chance }%.
gallery-weather-say-clear = despejado
gallery-weather-say-partly = parcialmente nublado
gallery-weather-say-cloudy = nublado
gallery-weather-say-fog = niebla
gallery-weather-say-rain = lluvia
gallery-weather-say-snow = nieve
gallery-weather-say-storm = tormentas

gallery-rain-tomorrow-name = Lluvia mañana
gallery-rain-tomorrow-about = Un aviso por la noche si parece que mañana lloverá.
gallery-rain-tomorrow-city = Ciudad
gallery-rain-tomorrow-chance = Desde esta probabilidad, en %
gallery-rain-tomorrow-to = Dónde avisar
gallery-rain-tomorrow-say-wet = Mañana llueve en { $city } desde las { $time }, con una probabilidad de hasta el { $chance }%.
gallery-rain-tomorrow-say-dry = Parece que mañana no llueve en { $city }. Desde ahora solo escribiré cuando sea probable que llueva.

gallery-frost-name = Helada esta noche
gallery-frost-about = Un aviso cuando la noche vaya a ser tan fría que dañe las plantas.
gallery-frost-city = Ciudad
gallery-frost-below = A esta temperatura o menos, en °C
gallery-frost-to = Dónde avisar
gallery-frost-say-cold = Bajará a { $low } °C en { $city } a las { $time }. Cubre las plantas.
gallery-frost-say-mild = Esta noche no hiela en { $city }: mínima de { $low } °C. Desde ahora solo escribiré cuando pueda helar.

gallery-air-quality-name = Calidad del aire
gallery-air-quality-about = Te avisa cuando el aire se vuelve insalubre, y cuando mejora.
gallery-air-quality-city = Ciudad
gallery-air-quality-limit = Por encima de este índice de calidad del aire de EE. UU.
gallery-air-quality-to = Dónde avisar
gallery-air-quality-say-bad = El aire de { $city } está en { $index }, por encima de tu límite de { $limit }.
gallery-air-quality-say-fine = El aire de { $city } está en { $index }, dentro de tu límite de { $limit }.

gallery-exchange-rate-name = Tipo de cambio
gallery-exchange-rate-about = El cambio de referencia de una moneda cada día laborable, y cuánto se movió.
gallery-exchange-rate-base = Qué moneda
gallery-exchange-rate-quote = Cotizada en
gallery-exchange-rate-to = Dónde avisar
gallery-exchange-rate-say-rate = 1 { $base } = { $rate } { $quote } el { $day }.
gallery-exchange-rate-say-moved = Es un { $change }% desde el { $day }.
gallery-exchange-rate-say-same = Las dos monedas son la misma. Cambia una en los ajustes de esta rutina.
gallery-exchange-rate-say-point = ,

gallery-feed-name = Novedades de un feed
gallery-feed-about = Las nuevas publicaciones de un sitio, blog o pódcast, según salen.
gallery-feed-url = La dirección del feed
gallery-feed-url-help = Una dirección RSS o Atom, como https://feeds.bbci.co.uk/mundo/rss.xml
gallery-feed-only = Solo con estas palabras
gallery-feed-only-help = Sepáralas con comas.
gallery-feed-to = Dónde avisar
gallery-feed-say-fresh = Nuevo en tu feed:
gallery-feed-say-latest = Lo último de tu feed:
gallery-feed-say-more = Y { $count } más.

gallery-price-name = Precio de un producto
gallery-price-about = Sigue el precio en la página de una tienda y te avisa cuando cambia.
gallery-price-url = La página del producto
gallery-price-url-help = Pega su dirección.
gallery-price-rises = Avisar también si sube
gallery-price-to = Dónde avisar
gallery-price-say-first = { $title } cuesta { $price }. Lo miraré cada día.
gallery-price-say-changed = { $title } ahora cuesta { $price }. Costaba { $before }.
gallery-price-say-none = Esta página no marca un precio como el del producto. Prueba con la página del propio producto, o con otra tienda.

gallery-service-status-name = Estado de un servicio
gallery-service-status-about = Te avisa cuando un servicio en línea tiene problemas, y cuando se recupera.
gallery-service-status-url = Su página de estado
gallery-service-status-url-help = Una hecha con Atlassian Statuspage, como www.githubstatus.com o discordstatus.com
gallery-service-status-to = Dónde avisar
gallery-service-status-say-fine = { $name } funciona con normalidad.
gallery-service-status-say-trouble = { $name } informa: { $what }

gallery-releases-name = Nuevas versiones
gallery-releases-about = Te avisa cuando un proyecto de GitHub publica una versión.
gallery-releases-repo = El repositorio de GitHub
gallery-releases-repo-help = Su dueño y su nombre, como nodejs/node
gallery-releases-to = Dónde avisar
gallery-releases-say-fresh = Nuevo en { $repo }:
gallery-releases-say-latest = Lo último de { $repo }:
gallery-releases-say-none = { $repo } aún no tiene versiones. Te avisaré de la primera.

gallery-habit-name = Hábito diario
gallery-habit-about = Te hace una pregunta cada noche y cuenta los días que dijiste que sí.
gallery-habit-question = La pregunta
gallery-habit-question-help = Por ejemplo: ¿Hiciste ejercicio hoy?
gallery-habit-say-yes = Sí
gallery-habit-say-no = No
gallery-habit-say-count = Anotado. Sí en { $count } de los últimos 7 días.

gallery-page-words-name = Palabras en una página
gallery-page-words-about = Te avisa cuando una página empieza a decir algo o deja de decirlo, como “disponible”.
gallery-page-words-url = La página
gallery-page-words-url-help = Pega su dirección.
gallery-page-words-phrase = Las palabras que buscar
gallery-page-words-to = Dónde avisar
gallery-page-words-say-there = “{ $phrase }” está en la página.
gallery-page-words-say-absent = “{ $phrase }” no está en la página. Te avisaré cuando aparezca.

gallery-hacker-news-name = Lo mejor de Hacker News
gallery-hacker-news-about = Las mejores noticias de la portada, cada mañana.
gallery-hacker-news-count = Cuántas
gallery-hacker-news-to = Dónde avisar
gallery-hacker-news-say-top = Lo mejor de Hacker News:
gallery-hacker-news-say-story = { $title } ({ $points } puntos)

gallery-countdown-name = Cuenta regresiva
gallery-countdown-about = Cuenta los días hasta una fecha: cada semana al principio, y a diario la última semana.
gallery-countdown-title = Qué se acerca
gallery-countdown-date = Su fecha
gallery-countdown-to = Dónde avisar
gallery-countdown-say-days = { $title }: faltan { $count } días.
gallery-countdown-say-tomorrow = { $title }: mañana.
gallery-countdown-say-today = { $title }: ¡hoy!

gallery-earthquakes-name = Sismos cercanos
gallery-earthquakes-about = Informa de sismos cerca de un lugar, según el Servicio Geológico de EE. UU. No es una alerta temprana.
gallery-earthquakes-city = Ciudad
gallery-earthquakes-radius = Radio, en km
gallery-earthquakes-magnitude = Desde esta magnitud
gallery-earthquakes-to = Dónde avisar
gallery-earthquakes-say-quake = Magnitud { $mag }, { $place }, { $time }
gallery-earthquakes-say-calm = No hubo sismos así cerca de { $city } en los últimos dos días. Escribiré cuando haya uno.

gallery-important-email-name = Correo de alguien importante
gallery-important-email-about = Te avisa en cuanto te escribe una persona concreta.
gallery-important-email-sender = Su dirección de correo
gallery-important-email-to = Dónde avisar
gallery-important-email-say-fresh = { $who } escribió: { $subject }
gallery-important-email-say-latest = Lo último de { $who }: { $subject }
gallery-important-email-say-none = Nada de { $who } últimamente. Te avisaré cuando escriba.

gallery-unread-mail-name = Correo sin leer
gallery-unread-mail-about = Cada mañana, quién escribió en el último día y sobre qué.
gallery-unread-mail-lists = Incluir listas de correo
gallery-unread-mail-to = Dónde avisar
gallery-unread-mail-say-unread = Sin leer desde ayer:
gallery-unread-mail-say-more = Y { $count } más.

gallery-archive-newsletters-name = Archivar boletines viejos
gallery-archive-newsletters-about = Saca los boletines de tu bandeja de entrada tras unos días. Puedes deshacerlo.
gallery-archive-newsletters-days = Tras cuántos días
gallery-archive-newsletters-to = Dónde avisar
gallery-archive-newsletters-say-archived = Boletines archivados: { $count }. Puedes deshacerlo en /activity.

gallery-needs-reply-name = Correo por responder
gallery-needs-reply-about = Cada día laborable, el correo reciente que te pide algo y sigue sin respuesta.
gallery-needs-reply-days = Días hacia atrás
gallery-needs-reply-to = Dónde avisar
gallery-needs-reply-say-waiting = Parece que estos esperan tu respuesta:

gallery-agenda-name = Agenda de hoy
gallery-agenda-about = Los eventos del día, cada mañana.
gallery-agenda-empty = Avisar también los días vacíos
gallery-agenda-to = Dónde avisar
gallery-agenda-say-today = Hoy:
gallery-agenda-say-whole = Todo el día
gallery-agenda-say-free = Hoy no tienes nada en el calendario.

gallery-calendar-clashes-name = Choques de agenda
gallery-calendar-clashes-about = Te avisa, una vez, cuando dos eventos próximos coinciden.
gallery-calendar-clashes-days = Días hacia adelante
gallery-calendar-clashes-to = Dónde avisar
gallery-calendar-clashes-say-clash = { $time }: “{ $first }” coincide con “{ $second }”.

gallery-tasks-today-name = Tareas de hoy
gallery-tasks-today-about = Lo que vence o ya venció en Todoist, con lo más urgente primero.
gallery-tasks-today-filter = Filtro de Todoist
gallery-tasks-today-count = Cuántas
gallery-tasks-today-to = Dónde avisar
gallery-tasks-today-say-due = Para hoy:
gallery-tasks-today-say-more = Y { $count } más.

gallery-github-issues-name = Nuevos issues de GitHub
gallery-github-issues-about = Te avisa de cada issue nuevo en un repositorio.
gallery-github-issues-repo = El repositorio de GitHub
gallery-github-issues-repo-help = Su dueño y su nombre, como nodejs/node
gallery-github-issues-pulls = También pull requests
gallery-github-issues-to = Dónde avisar
gallery-github-issues-say-issue = { $repo } #{ $number }, de { $author }: { $title }

gallery-lights-left-on-name = Luces encendidas
gallery-lights-left-on-about = A última hora de la noche, las luces que siguen encendidas según Home Assistant.
gallery-lights-left-on-except = Luces que no cuentan
gallery-lights-left-on-except-help = Separa sus nombres con comas.
gallery-lights-left-on-to = Dónde avisar
gallery-lights-left-on-say-on = Siguen encendidas: { $names }.
