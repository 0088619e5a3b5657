language-name = español
usd = { $amount } US$

## Choices

choose = Elegir
choose-by-number = Responde con un número.
choose-by-name = O responde: { $names }
choice-gone = Ese botón ya no funciona. /needs muestra lo que tienes pendiente.
choice-not-yours = Esa decisión le toca a otra persona.
answer-unclear = Esa no es ninguna de las opciones. Aquí van de nuevo.
answer-loose = Aún no hay nada decidido. Para estar seguro, necesito que elijas una de las opciones.
# Answers that are meant for an approval, but do not name one of its options.
answer-loose-words = sí, s, sip, sí por favor, ok, okay, vale, dale, claro, de acuerdo, adelante, hazlo, aprobar, apruebo, aprobado, 👍, no, nop
answer-which = Hay varias preguntas abiertas, así que no quise adivinar. Esta es la última; las demás están en /needs.
cancelled = Cancelado. No se cambió nada.

## Commands

welcome = Hola, soy Retinue. Tu zona horaria es { $zone } y escribo en { $language }; puedes cambiar ambas cosas en /settings.
welcome-try = { $role ->
    [guest] Pídeme algo, como “recuérdame en una hora llamar a casa”.
   *[other] Pídeme algo, como “cada mañana a las 8, envíame los tres titulares principales de” y la dirección de un feed.
  } /help muestra los comandos.
help-intro = { $role ->
    [guest] Pídelo con tus palabras. Todo cambio espera el sí de quien responde por ti.
   *[other] Pídelo con tus palabras. Lo hago una vez, sin cambiar nada, y puedes convertirlo en una rutina que se ejecuta sola.
  } Estos comandos no necesitan modelo:
help-command = /{ $command } — { $description }
command-unknown = No conozco /{ $command }. /help muestra los comandos.
command-help = Lo que puedo hacer
command-new = Empezar una conversación nueva
command-stop = Detener lo que está en curso
command-needs = Todo lo que tienes pendiente
needs-title = Pendiente de ti
needs-nothing = No tienes nada pendiente.

## Pairing

pair-self = Envía esto a Retinue por el canal que quieras vincular. Sirve una vez, en un plazo de { $life }.
pair-newcomer = Pide a { $name } que envíe esto a Retinue por cualquier canal. Sirve una vez, en un plazo de { $life }.

## The assistant

chat-fresh = Esta es una conversación nueva. Sigo recordando tus datos y tus rutinas.
chat-stopped = Detenido.
chat-stop-words = stop, para, parar, detente, basta
chat-nothing-running = No hay nada en curso.
chat-no-answer = El modelo no dio respuesta. Prueba a decirlo de otra forma.
chat-too-long = Ese mensaje supera los { $most } caracteres que admito. Envía uno más corto.
agent-cut = La respuesta se cortó para respetar su límite de longitud o de gasto.
agent-denied = Eso fue denegado, así que me detuve sin probar otra vía.
agent-stuck = Me detuve porque mis intentos no llevaban a nada. /activity muestra qué falló; prueba a pedirlo de otra forma.
agent-long = Me detuve tras { $rounds } pasos sin terminar. Pide una parte más pequeña, o inícialo en /jobs.

## A task done once

task-title = A la espera de { $what }
task-would = Haría esto:
task-unchanged = Todavía no ha cambiado nada.
task-keep = Convertir en rutina
task-once = Hacerlo una vez
task-discard = Descartar
task-done =
    { $count ->
        [one] Hecho.
       *[other] Hechos los { $count } pasos.
    }
task-stopped = Hice { $done } de { $count }, y luego no pude { $what }. { $reason }
