command-remind = Crear un recordatorio, o verlos
reminder = ⏰ { $text }
reminder-late =
    ⏰ { $text }
    Este recordatorio llega tarde: era para el { $time }.
reminder-set = Recordatorio creado para el { $time } ({ $zone }): { $text }
reminder-cancel-named = Cancelar: { $text }
reminder-cancelled = Recordatorio cancelado: { $text }
reminder-gone = Ese recordatorio ya se envió o se canceló. /remind muestra los que quedan.
reminders-title = Recordatorios
reminders-more = Más recordatorios
reminders-none = No hay recordatorios. Prueba: /remind en 30 minutos revisar el horno
remind-no-time = No encontré ninguna fecha ni hora. Prueba: /remind en 30 minutos revisar el horno, o /remind mañana a las 9 llamar a Ana
remind-no-text = ¿Qué debo recordarte? Prueba: /remind en 30 minutos revisar el horno
remind-repeats = Un recordatorio se envía una sola vez, así que no creé nada. Lo que se repite es una rutina: pídemela con tus palabras, sin /remind, y estará en /routines.
remind-past = El { $time } ya pasó, así que no creé nada. Indica un momento futuro.
remind-no-such-time = “{ $written }” no es una fecha u hora que exista, así que no creé nada. Revísalo y vuelve a enviarlo.
remind-other-zone = No entiendo la zona horaria de “{ $written }”, así que no creé nada. { $zone ->
    [UTC] Da la hora en UTC.
   *[other] Da la hora en { $zone }, o en UTC.
  }
remind-which-date = “{ $written }” es ambiguo: podría ir primero el día o el mes. Aún no creé nada. ¿Cuál quieres decir?
remind-which-half = “{ $written }” es ambiguo: podría ser de madrugada o por la tarde. Aún no creé nada. ¿Cuál quieres decir?
remind-too-long = Un recordatorio admite hasta { $most } caracteres. Envía uno más corto.
remind-too-far = Un recordatorio puede ser para dentro de { $most } años como máximo. Indica un momento anterior.
remind-too-many = Tienes { $most } recordatorios pendientes, que es el máximo. Cancela algunos en /remind.
remind-at-or-in = Da uno de los dos: “at”, un momento como 2027-03-05T10:00, o “in”, un plazo como 30m, 2h o 1d.

## The words that /remind reads. The English catalogue explains each list.

when-years = año, años
when-months = mes, meses
when-weeks = semana, semanas
when-days = día, días, d
when-hours = hora, horas, h, hr, hrs, hs
when-minutes = minuto, minutos, m, min, mins
when-seconds = segundo, segundos, s, seg, segs
when-numbers = 0.25: un cuarto de; 0.5: media, medio; 0.75: tres cuartos de; 1: un, una; 2: dos, un par de; 3: tres; 4: cuatro; 5: cinco; 6: seis; 7: siete; 8: ocho; 9: nueve; 10: diez; 11: once; 12: doce; 15: quince; 20: veinte; 25: veinticinco; 30: treinta; 35: treinta y cinco; 40: cuarenta; 45: cuarenta y cinco; 50: cincuenta; 60: sesenta; 90: noventa
when-and = y
when-and-a-half = y media, y medio
when-in = en, en unos, en unas, dentro de, dentro de unos, dentro de unas, de aquí a, después de
when-from-now = a partir de ahora, desde ahora, más tarde
when-at = a las, a la, sobre las, hacia las, como a las, a eso de las, para las
when-o-clock = h, hs, hrs, horas, en punto, del mediodía
when-around-the-hour = 5: y cinco, y 5; 10: y diez; 15: y cuarto, y quince; 20: y veinte; 25: y veinticinco; 30: y treinta; 40: y cuarenta; 45: y cuarenta y cinco; -25: menos veinticinco, menos 25; -20: menos veinte, menos 20, veinte para las; -15: menos cuarto, menos quince, menos 15, cuarto para las, al cuarto para las, a un cuarto para las; -10: menos diez, menos 10, diez para las; -5: menos cinco, menos 5, cinco para las
when-spoken-hours = 12
when-hour-and = y, horas y
when-named-hours = 12: mediodía, a mediodía, al mediodía; 24: medianoche, a medianoche
when-day-parts = 5: madrugada; 9: mañana; 15: tarde; 20: noche
when-during = por la, de la, en la, a la, esta
when-tonight = esta noche, hoy por la noche, hoy en la noche
when-near-days = -1: ayer; 0: hoy; 1: mañana; 2: pasado mañana
when-weekdays = 1: lunes, lun; 2: martes; 3: miércoles, mié; 4: jueves, jue; 5: viernes, vie; 6: sábado, sáb; 7: domingo, dom
when-also-words = dom, vie
when-next = próximo, próxima
when-coming = que viene, próximo, próxima
when-on = el, la, este, esta, día
when-of = de, del
when-month-spellings = 9: setiembre, sep
when-day-number = el, el día, día
when-ordinals = º, °, o
when-every = cada, todos los, todas las
when-periods = día laborable, días laborables, día hábil, días hábiles, fin de semana, fines de semana
when-repeating = a diario, diariamente, semanalmente, mensualmente, anualmente, los lunes, los martes, los miércoles, los jueves, los viernes, los sábados, los domingos, los fines de semana
when-topics = para, sobre, hasta, de, del, desde, antes de, antes del
when-openings = recuérdame que, recuérdame, recordarme que, recordarme, acuérdame de, avísame de que, avísame que, avísame para, avísame, de que, que, para
