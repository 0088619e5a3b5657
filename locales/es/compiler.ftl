## From a chat

compiler-working = Estoy escribiendo la rutina y probándola. Puede tardar un minuto o dos.
compiler-still-working = Sigo trabajando en esa rutina.
compiler-already = Ya hice esa rutina. /routines muestra las tuyas.
compiler-gave-up = En { $attempts } intentos no logré una rutina en la que confíe, así que no instalé nada. La última tenía este fallo:
compiler-advice = Vuelve a pedirlo diciendo exactamente cuándo se ejecuta y qué envía, o prueba un modelo más potente.
compiler-interrupted = No pude terminar la rutina, así que no instalé nada.
compiler-later = Aún no la has visto hacer esto: { $what }. Puede hacerlo, porque pediste: “{ $quote }”.
compiler-again = Reintentar

## What the checks find

compiler-in-replay = Al repetir la tarea: { $problem }
compiler-judgment-unlabelled = La evaluación “{ $name }” no tiene respuestas en la tarea grabada.
compiler-memorised = El código memorizó “{ $text }” de la tarea grabada. Debe leer esos valores cada vez.
compiler-text-stuck = Cuando “{ $text }” cambia en los datos, el resultado no cambia. Debe salir de lo que se lee.
compiler-figure-stuck = El número { $figure } sigue igual cuando cambian los datos. Debe calcularse a partir de lo que se lee.
compiler-ids-stuck = Elige otros elementos cuando solo cambian sus ids, como “{ $id }”. Debe elegir por lo que contienen.
compiler-list-throws = Con { $what }: { $problem }
compiler-list-of =
    { $count ->
        [0] ningún elemento
        [one] un elemento
       *[other] { $count } elementos
    } de { $source }
compiler-list-unattended = eventos sin asistentes
compiler-in-blind = Con datos nuevos (“{ $name }”): { $problem } { $reason }
compiler-no-assertion = Ninguna de sus pruebas comprueba nada. Una prueba debe esperar una cantidad, un texto o un estado.
compiler-overreach = Pide { $entry }, que la tarea grabada no usó.
compiler-later-too-soon = Llama a { $name } de inmediato, cosa que la tarea grabada no hizo.
compiler-later-untested = Ninguna de sus pruebas la hace llamar a { $name }.
compiler-bad-arguments = Llama a { $name } con argumentos que no encajan: { $problems }
compiler-not-json = La respuesta del modelo no era un único objeto JSON válido.
compiler-not-a-routine = La respuesta del modelo no era una rutina: { $problems }
compiler-cut = La respuesta del modelo se cortó. Necesita código y pruebas más cortos, o más margen en el límite de gasto.

## The command line

compiler-not-a-trace = { $file } no es una traza: { $problems }. Corrígelo e inténtalo de nuevo.
compiler-cli-trace = además repite esta tarea grabada, la varía y busca datos memorizados
compiler-cli-compile = compila tareas grabadas con el modelo configurado y puntúa cada una con su caso reservado
compiler-cli-traces = archivos de traza
compiler-cli-out = escribe cada rutina aceptada en una carpeta dentro de esta
compiler-cli-same-id = Dos trazas tienen el id { $id }, así que una rutina sobrescribiría a la otra. Dale a cada una su id.
compiler-cli-accepted =
    { $id }: aceptada en el intento { $attempts }, tras { $checks } comprobaciones, por { $cost }. { $holdout ->
        [true] Pasó su caso reservado.
        [false] No pasó su caso reservado:
       *[null] No tiene caso reservado.
    }
compiler-cli-rejected = { $id }: no se aceptó ninguna rutina.
