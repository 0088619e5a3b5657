switch-partner-cards = Preguntas de empresas compartidas conmigo

purpose-company-work = Trabajo de los miembros
work-activity = Actividad
work-none = Aún no hay trabajo.
work-give = Dar una tarea ya
work-give-ask = ¿Qué debe hacer { $name }?
work-given = { $name } lo hará en cuanto esté libre y en su jornada. Te contaré cómo fue.
work-finished = Hecho: { $title }
work-failed = Sin terminar: { $title }
work-details = Detalles
work-stop = Detener
work-cost = Gastó { $cost } de un máximo de { $cap }
work-waits-until = espera hasta el { $time }
work-state =
    { $state ->
        [queued] en cola
        [running] en curso
        [waiting] espera una respuesta
        [held] retenido
        [failed] sin terminar
        [stopped] detenido
       *[done] hecho
    }
work-lacks-account = { $name }, de { $company }, necesita una cuenta para seguir: { $account }.
work-connect = Conectar { $account }
work-not-agent = { $name } es una persona, y solo los agentes reciben trabajo. Hazle una pregunta.
work-no-such-agent = No hay un único agente llamado “{ $name }”. Usa uno de estos: { $ids }.
work-only-answer = Este trabajo es solo para responder a la pregunta. Respóndela, o pregunta a tu jefe.
work-wake-too-large = Despertar a un agente admite hasta 16 KB de elementos y 8000 caracteres de tarea. Envía menos, o más cortos.
work-wake-too-many = { $name } ya tiene { $most } trabajos en espera de esta rutina. Mira su actividad, y ejecuta la rutina con menos frecuencia.

## Tasks

work-task-list = Tareas
work-task-none = Aún no hay tareas.
work-task-new = Nueva tarea
work-task-open = Abrir la tarea
work-task-ask-assignee = ¿Quién debe hacerla?
work-task-ask-objective = ¿Qué debe lograr { $name }?
work-task-ask-acceptance = ¿Cómo sabrás que está hecha?
work-task-ask-constraints = ¿Hay alguna restricción?
work-task-ask-out-of-scope = ¿Queda algo fuera del alcance?
work-task-skip = Omitir
work-task-objective = Objetivo
work-task-acceptance = Hecha cuando
work-task-constraints = Restricciones
work-task-out-of-scope = Fuera del alcance
work-task-due = Vence
work-task-links = Enlaces
work-task-state =
    { $state ->
        [held] Puede haberse desviado del objetivo
        [open] Abierta
        [blocked] Bloqueada
        [dropped] Descartada
       *[done] Hecha
    }
work-task-from-to = De { $giver } para { $assignee }
work-task-comes-from = Viene de: { $title }
work-task-closed =
    { $state ->
        [done] { $name }, de { $company }, terminó “{ $title }”
       *[other] { $name }, de { $company }, no puede avanzar con “{ $title }”
    }
work-task-strayed-title = Puede haberse desviado del objetivo: { $title }
work-task-start = Iniciar
work-task-drop = Descartar
work-task-turned-down = No se inició, porque se desviaba del objetivo. { $reason }
work-task-was-stopped = Una persona la detuvo.
work-task-assignee-left = Su responsable dejó la empresa. Dásela a otro.
work-task-unreported = El trabajo terminó sin informe. { $said }
work-task-too-many-wakes = Lleva { $most } trabajos y sigue sin estar hecha. Vuelve a darla en partes más pequeñas.
work-task-too-many = { $name } ya tiene { $most } tareas abiertas. Espera a que se cierre una, o detén una.
work-task-goal-too-large = Este objetivo ya tiene { $most } tareas. Termina con lo que hay, o informa de que está bloqueado.
work-task-twice = Esa tarea ya se dio, como “{ $title }”. Usa su informe.
work-task-twice-reworded = { $name } ya recibió esa tarea, con otras palabras. Usa su informe.
work-task-handed-back = No se puede devolver el trabajo a { $name }. Hazlo, o informa de que está bloqueado y di qué falta.
work-task-not-below = { $name } no está por debajo de ti. Dáselo a alguien que lo esté, o pregunta a tu jefe.
work-task-too-deep = Las tareas bajan como máximo { $most } niveles. Hazla tú, o informa de que está bloqueada.
work-task-too-long = Una tarea admite hasta { $most } caracteres. Acórtala y enlaza el resto.
work-task-not-yours = No tienes ninguna tarea con ese id. Usa el id de tu guía; si no hay, di solo en qué quedó el trabajo.
work-task-is-closed = Esa tarea no está abierta. Termina tu turno.
work-task-waits-below = Las tareas que delegaste siguen abiertas. Termina tu turno, y se te despertará con sus informes.

## Questions

work-question-from = { $name }, de { $company }, pregunta
work-question-amount = Importe: { $usd }
work-question-recommends = Recomienda: { $words }
work-question-about = Tarea: { $title }
work-question-in-words = Escribir respuesta
work-question-write = Escribe tu respuesta.
work-question-passed-on = Respondida. El trabajo continúa.
work-question-count =
    { $count ->
        [one] Tienes 1 pregunta pendiente
       *[other] Tienes { $count } preguntas pendientes
    }
work-question-not-yours = No se te hizo ninguna pregunta abierta con ese id. Usa el id de tu guía.
work-question-pick-one = Elige una de estas: { $options }.
work-question-lapsed = La pregunta se cerró sin respuesta. Informa de que el trabajo está bloqueado.
## Automatic routines

work-routines = Rutinas automáticas
work-routines-about = Una rutina que le das a { $name } se ejecuta con las herramientas y cuentas de ese agente, no con las tuyas. Lo que te diría a ti despierta al agente.
work-routine-give = Dar: { $name }
work-routine-take = Recuperar: { $name }
work-routine-given = Ahora se ejecuta como { $name }.
work-routine-still-paused = No está activa. Reanúdala en /routines.
work-routine-taken-back = Vuelve a ser tuya, y está en pausa.
work-routine-beyond = Esa rutina usa herramientas que { $name } no tiene: { $tools }. Añádelas antes a su rol.

## In words

work-which-company = ¿A qué empresa te refieres? Tienes { $names }.
work-paused = { $name } está en pausa. Su trabajo espera hasta que lo reanudes.
action-team-list = ver los agentes de tus empresas
action-team-task = dar una tarea a un agente
action-team-pause = pausar una empresa o un agente
action-team-resume = reanudar una empresa o un agente
action-team-stop = detener el trabajo y descartar las tareas abiertas de una empresa o un agente
action-team-meet = iniciar una reunión
