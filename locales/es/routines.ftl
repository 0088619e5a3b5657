command-routines = Tus rutinas y recordatorios
command-run = Ejecutar una rutina ahora

## Browsing

routines-title = Tus rutinas
routines-none = Aún no tienes rutinas. Pídeme algo que se repita y toca “Convertir en rutina”.
routines-none-guest = Los invitados no tienen rutinas. /remind crea un recordatorio.
routine-which = ¿Qué rutina?
routine-unknown = No tienes ninguna rutina llamada “{ $words }”. /routines muestra las tuyas.
routine-state-paused = en pausa
routine-state-broken = averiada

## The card

routine-passed =
    “{ $name }” pasó { $count ->
        [one] 1 comprobación
       *[other] { $count } comprobaciones
    }.
routine-next = Próxima ejecución: { $time } ({ $zone }).
routine-is-paused = Está en pausa, y solo se ejecuta cuando lo pides.
routine-is-broken = Se averió, así que la detuve. Una ejecución que funcione la reactiva.
routine-last-error = Su última ejecución falló: { $error }
routine-may = Puede: { $what }.
routine-cost = Unos { $cost } por ejecución.
routine-cost-each = Unos { $cost } por cada elemento que evalúa o sobre el que escribe.
routine-cost-no-model = Necesita un modelo para evaluar o escribir. Añade uno con /admin.
routine-command = Para ejecutarla cuando quieras: /run { $slug }
routine-run-now = Ejecutar
routine-run-again = Repetir
routine-pause = Pausar
routine-resume = Reanudar
routine-code = Ver el código
routine-runs = Ejecuciones
routine-delete = Eliminar
routine-paused = “{ $name }” está en pausa.
routine-delete-sure = ¿Eliminar “{ $name }”, con sus versiones y lo que recuerda? Esto no se puede deshacer.
routine-delete-yes = Sí, eliminar
routine-deleted = Se eliminó “{ $name }”.
routine-revision-installed = Instalada
routine-revision-updated = Versión nueva

## What a version changes

routine-reach-more = Pasaría a poder: { $what }.
routine-reach-same = No tocaría nada nuevo.
routine-reach-helper = ejecutar tu rutina { $id }
routine-reach-model = gastar en un modelo
routine-reach-webhook = iniciarse con un webhook
routine-tests-changed = Sus pruebas cambiaron: { $before } antes, { $after } después.

## Schedules

schedule-at = { $days } a las { $times }.
schedule-daily = Todos los días
schedule-weekdays = De lunes a viernes
schedule-days = Cada { $days }
schedule-monthly = El día { $dates } de cada mes
schedule-minutes = Cada { $count } minutos.
schedule-hours =
    { $count ->
        [one] Cada hora.
       *[other] Cada { $count } horas.
    }
schedule-interval = Cada { $interval }.
schedule-cron = Con el horario cron { $cron }.
schedule-day =
    { $day ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[0] domingo
    }
routine-too-often = “{ $name }” se ejecutaría demasiado a menudo. Dale un horario con al menos 5 minutos entre ejecuciones.

## Running

routine-behind-run = “{ $name }” ya se está ejecutando. Se ejecutará de nuevo en cuanto termine.
routine-behind-question = “{ $name }” espera tu respuesta. Después se ejecutará de nuevo.
routine-ran-again = Ya la volví a ejecutar. /routines muestra cómo fue.
routine-see-question = Ver la pregunta
purpose-text = Textos escritos para rutinas
routine-late = “{ $name }” se ejecuta con retraso. Le tocaba el { $time }.
routine-ran = “{ $name }” se ejecutó, y no tenía nada que contarte.
routine-ran-and-did = “{ $name }” se ejecutó. Hecho: { $what }.
routine-mended = “{ $name }” vuelve a funcionar, así que está activa de nuevo.
routine-failed = “{ $name }” no terminó: { $error }
routine-broke = “{ $name }” se averió, así que la detuve: { $error }
routine-gave-up = “{ $name }” falló { $count } veces seguidas, así que la detuve: { $error }

## History

runs-under-way = En curso
runs-failed = Fallidas
runs-all = Todas
runs-none = Aún no hay nada.
run-queued = en cola
run-running = en curso
run-waiting = espera una respuesta
run-done = hecha
run-failed = falló
run-stopped = detenida
run-late = con retraso
run-interrupted = interrumpida por un reinicio
run-missed = omitida
run-missed-until = omitida, como todas hasta el { $until }
run-calls =
    { $count ->
        [one] 1 llamada
       *[other] { $count } llamadas
    }
run-log = Registro del { $time }

## Importing

cli-routines-import = instala una rutina, o una carpeta de rutinas, para el propietario
cli-routines-import-active = la activa de inmediato, en vez de dejarla en pausa
import-installed = { $slug }: instalada
import-updated = { $slug }: actualizada
import-unchanged = { $slug }: ya estaba instalada
import-inactive = no está activa; reanúdala en /routines, o impórtala con --active
import-twice = Aquí hay otra rutina con el mismo id. Cambia el nombre de una.
import-refused =
    { $count ->
        [one] No se instaló 1 rutina. Corrígela y vuelve a importar.
       *[other] No se instalaron { $count } rutinas. Corrígelas y vuelve a importar.
    }
