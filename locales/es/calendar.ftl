account-calendar-steps =
    Para leer un calendario, introduce su dirección ICS. En Google Calendar es la “Dirección secreta en formato iCal”, en la configuración del calendario.
    Para añadir también eventos, introduce un servidor CalDAV, como https://caldav.icloud.com, con tu usuario y una contraseña de aplicación.
field-calendar-ics = Direcciones ICS, separadas por espacios
field-calendar-server = Servidor CalDAV
field-calendar-user = Usuario
field-calendar-password = Contraseña de aplicación
calendar-empty-account = La cuenta de calendario está vacía. Introduce una dirección ICS o un servidor CalDAV.
calendar-unreadable = Lo que envió { $calendar } no es un calendario completo. Comprueba que la dirección sea la de formato iCal.
calendar-bad-event = No logro saber cuándo ocurre “{ $title }”, en { $calendar }. Corrige o elimina ese evento, o pregunta por un periodo más corto.
calendar-unknown-zone = Un calendario usa la zona horaria “{ $zone }” sin definirla. Dale otra zona a ese evento.
calendar-bad-time = No entiendo “{ $time }” como fecha. Escríbela como 2027-01-31 o 2027-01-31T09:30.
calendar-backwards = El final es anterior al inicio. Revisa las dos horas.
calendar-too-many = Ese periodo tiene más de { $most } eventos. Pregunta por uno más corto.
calendar-too-much = { $calendar } tiene más de lo que puedo procesar. Pregunta por un periodo más corto.
calendar-bad-password = { $host } rechazó el usuario o la contraseña. Crea otra contraseña de aplicación y vuelve a conectar el calendario en /admin.
calendar-insecure = No enviaré una contraseña a { $host } sin cifrar. Usa su dirección que empieza por https://.
calendar-not-caldav = { $host } no respondió como un servidor CalDAV. Revisa la dirección, el usuario y la contraseña.
calendar-none = { $host } no tiene calendarios tuyos. Crea uno allí primero.
calendar-unknown = No hay un calendario “{ $name }” al que añadirlo. Elige entre { $names }.
calendar-read-only = Ese calendario no se puede cambiar. Indica otro.
calendar-needs-caldav = Una dirección ICS solo se puede leer. Para añadir eventos, conecta un servidor CalDAV en /admin.
