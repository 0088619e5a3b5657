repair-redo = Rehacer con el agente
repair-working = Estoy repitiendo la tarea de “{ $name }”, sin cambiar nada, y con eso escribiré una versión nueva. Puede tardar unos minutos.
repair-still-working = Sigo trabajando en “{ $name }”.
repair-not-done = Yo tampoco pude hacer la tarea de “{ $name }”, así que queda como estaba.
repair-gave-up = En { $attempts } intentos no logré una versión de “{ $name }” en la que confíe, así que queda como estaba. La última tenía este fallo:
repair-interrupted = No pude terminar la reparación, así que la rutina queda como estaba.
repair-stale = “{ $name }” cambió desde que empecé esta reparación, así que la descarté. /routines muestra cómo está ahora.

## The lesson

repair-error = “{ $name }” se averió: { $error }
repair-passed = La versión nueva pasó { $count } comprobaciones, incluidas las pruebas anteriores.
repair-read = Hizo: { $what }
repair-would = Haría: { $what }
repair-more = Y { $count } más.
repair-changes = Ver los cambios
repair-revision = Reparada
repair-accepted = La versión reparada ya está en uso. La anterior está en Versiones.
