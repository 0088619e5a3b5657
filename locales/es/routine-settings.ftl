resource-routines = Rutinas
routine-settings = Ajustes
routine-field-when = Cuándo
routine-field-late = Ejecutar con un retraso de hasta
routine-field-every = Tiempo entre consultas
routine-field-push = Enterarse al instante
routine-field-name = Nombre
routine-field-paused = En pausa
routine-revision-settings = Ajustes cambiados
routine-removal = Con ella se van sus versiones y lo que recuerda.
routine-name-empty = Una rutina necesita un nombre. Escribe uno.
routine-no-watch = Esa rutina no vigila nada, así que no hace consultas. Cambia cuándo se ejecuta.
routine-no-push = La fuente de esa rutina no puede avisar al instante. Haz que consulte más a menudo.

## Its own choices

routine-hint-email = Escribe una dirección, como ana@example.com.
routine-hint-date = Escribe un día, como 2027-03-14 o 14 de marzo de 2027.
routine-hint-time = Escribe una hora, como 07:30.
routine-hint-place = Escribe una ciudad, como Sevilla o Córdoba, Argentina.
routine-place-unknown = No encontré ningún lugar llamado “{ $name }”. Prueba con una ciudad cercana más grande, o con coordenadas como 40.42, -3.70.
routine-place-unreadable = La búsqueda de lugares dio una respuesta que no entiendo. Escribe coordenadas, como 40.42, -3.70.
routine-usual-channel = Tu canal habitual
routine-destination-unknown = No puedo avisarte en “{ $name }”. Elige entre { $options }.
routine-params-too-long = Los ajustes de una rutina admiten 64 KB en total. Escribe algo más corto.

## When

when-hint = Elige, o escríbelo: “días laborables a las 7:30”, “lunes y jueves a las 18”, “el 15 de cada mes a las 9”, “cada 13 horas”. Avanzado: una expresión cron.
when-never = Sin horario
when-needed = Nada más inicia esa rutina, así que necesita un horario. Para detenerla, ponla en pausa.
when-unclear = No entiendo “{ $typed }” como horario. Escribe uno como “todos los días a las 7”, “lunes y jueves a las 18:30”, “el 15 de cada mes a las 9”, “cada 3 horas” o “0 7 * * 1-5”.
when-mixed-minutes = Las horas de un mismo horario deben tener los mismos minutos, como 8:30 y 18:30.
when-short-months = No se ejecutará en los meses que no tengan ese día.
when-span-hint = Elige, o escríbelo: “20 minutos”, “2 horas”.
when-not-a-span = No entiendo “{ $typed }” como duración. Escribe una como “20 minutos” o “2 horas”.
when-span-range = Entre consultas pueden pasar de 5 minutos a 24 horas.
when-late-range = Una rutina puede ejecutarse con un retraso de 5 minutos a 24 horas.

## The words of a schedule, with commas between. Case and accents don’t matter, and a phrase has at most four words, a hyphen counting as one.

when-words-sun = dom, domingo, domingos
when-words-mon = lun, lunes
when-words-tue = mar, martes
when-words-wed = mié, miércoles
when-words-thu = jue, jueves
when-words-fri = vie, viernes
when-words-sat = sáb, sábado, sábados
when-words-weekday = día laborable, días laborables, laborables, día hábil, días hábiles, entre semana, días de semana
when-words-weekend = fin de semana, fines de semana
when-words-minute = min, minuto, minutos
when-words-hour = h, hs, hora, horas
when-words-day = día, días, diario, a diario, diariamente, cada mañana, todas las mañanas
when-words-week = semana, semanas, semanal, semanalmente
when-words-month = mes, mensual, mensualmente, todos los meses
when-words-at = a las, a la
when-words-to = a, hasta
when-words-am = de la mañana, de la madrugada
when-words-pm = de la tarde, por la tarde
when-words-night = de la noche, por la noche
when-words-noon = mediodía, a mediodía, 12 de la mañana
when-words-midnight = medianoche, a medianoche, 12 de la noche, a la medianoche
when-words-half = y media
when-words-quarter = y cuarto
when-words-th = º, °, de cada mes
when-words-filler = cada, todos, todas, el, la, los, las, al, de, del, y, en, una vez, una vez a la, por, por la mañana, en punto

## Versions

routine-versions = Versiones
routine-versions-of = Versiones de “{ $name }”
routine-going-back = Si vuelves atrás: { $reach }
routine-roll-back = Deshacer este cambio
routine-go-back = Volver a esta versión
routine-went-back = Vuelve a estar como el { $time }.

## Memory

routine-memory = Memoria
routine-memory-of = Lo que recuerda “{ $name }”
routine-forget = Vaciarla
routine-forgot = “{ $name }” ya no recuerda nada de ejecuciones anteriores.
routine-forget-busy = “{ $name }” se está ejecutando. Vacía su memoria cuando termine.
