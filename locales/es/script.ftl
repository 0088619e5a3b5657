## Files

script-file-missing = No hay ningún archivo en { $file }. Revisa la ruta.
script-file-unreadable = No puedo leer { $file } ({ $cause }). Revisa la ruta y sus permisos.
script-file-link = { $file } es un enlace simbólico, y no los sigo. Usa el archivo o la carpeta real.
script-file-too-large = { $file } pesa más de 1 MB. Redúcelo.
script-file-too-deep = { $file } tiene más de { $most } niveles de anidación. Aplánalo.
script-file-not-text = { $file } no es texto UTF-8. Guárdalo como UTF-8.
script-file-not-json = { $file } no es JSON válido: { $cause }
script-file-not-routine = { $file } no cumple el formato de rutina: { $problems }
script-none-found = No hay ninguna rutina en { $path }. Indica el archivo JSON de una rutina, su carpeta, o una carpeta con rutinas.
script-id-invalid = “{ $id }” no puede ser el id de una rutina. Usa hasta 64 letras minúsculas, dígitos y guiones, sin empezar por guion.

## The manifest

script-no-trigger = Nada la inicia. Dale un horario, algo que vigilar o un webhook.
script-schedule-invalid = “{ $schedule }” no es un horario. Escribe cinco campos cron, como 0 7 * * 1-5.
script-watch-capability = No puede vigilar { $name }. Para vigilar hace falta una capacidad que solo lea y que el manifiesto declare.
script-watch-key = La vigilancia no tiene clave. Indica el campo que distingue sus elementos, como id.
script-watch-every = “{ $every }” no es una duración. Escríbela como 10m o 1h30m.
script-no-capabilities = No declara ninguna capacidad. Enumera lo que puede usar.
script-capability-unknown = No conozco la capacidad { $name }. Revisa cómo está escrita, o conecta lo que la ofrece.
script-capability-foreign = Necesita { $name }, y Retinue no tiene capacidades de Apple, Spotify, teléfono ni widgets. Quita esa parte.
script-capability-needs-host = { $name } necesita un host sin más, como en { $name }:example.com.
script-capability-takes-no-host = { $name } no lleva host. Quita los dos puntos y lo que sigue.
script-name-invalid = “{ $name }” no sirve como nombre de una evaluación, un texto o un ajuste. Usa letras, dígitos y guiones bajos, sin empezar por dígito.
script-judgment-empty = La evaluación { $name } no tiene pregunta. Escribe una que se responda con sí o no.
script-write-length = La instrucción del texto { $name } debe tener de 1 a { $most } caracteres.
script-param-twice = Hay dos ajustes llamados { $name }. Cambia el nombre de uno.
script-param-needs-options = El ajuste { $name } es una elección sin opciones. Enuméralas.

## Settings

script-param-missing = El ajuste “{ $name }” no tiene valor. Dale uno.
script-param-undeclared = La rutina no tiene ningún ajuste llamado { $name }. Quita ese valor.
script-param-invalid =
    “{ $value }” no sirve para el ajuste “{ $name }”. Indica { $type ->
        [number] un número
        [boolean] true o false
        [date] una fecha con su año, como 2027-01-31
        [time] una hora como 18:30
        [email] solo una dirección de correo
        [select] uno de estos: { $options }
        [multiselect] una lista con cualquiera de estos: { $options }
        [location] un lugar con su nombre, latitud y longitud
        [destinations] una lista de destinos
       *[text] un texto
    }.

## Runs

script-threw = Su código falló: { $message }
script-threw-at = Su código falló en la línea { $line }: { $message }
script-fault-no-run = Su código no tiene una función run().
script-fault-time = Su código se ejecutó más de { $most } segundos, así que lo detuve. Puede tener un bucle infinito.
script-fault-overall = Tardó más de { $most } minutos, así que la detuve.
script-fault-memory = Su código necesitó más de { $most } MB de memoria, así que lo detuve.
script-fault-stack = Su código anidó demasiadas llamadas, así que lo detuve. Puede que una función se llame a sí misma sin fin.
script-fault-unsettled = Su código espera una promesa que nunca se resuelve.
script-fault-size = Su código pasó un valor de más de { $most } MB, así que lo detuve.
script-too-many-calls = Hizo más de { $most } llamadas en una ejecución, así que la detuve.
script-too-many-texts = Pidió más de { $most } textos escritos en una ejecución.
script-state-too-large = Intentó guardar más de { $kb } KB entre ejecuciones.
script-undeclared-call = Llamó a { $name }, que su manifiesto no declara.
script-undeclared-host = Intentó llegar a { $host } con { $name }, y su manifiesto no declara ese host.
script-needs-url = La llamada necesita una dirección completa, como https://example.com/feed.
script-helper-undeclared = Ejecutó la rutina { $id }, que su manifiesto no incluye en “uses”.
script-helper-missing = Usa la rutina { $id }, que no está aquí. Añádela primero.
script-helper-loop = La rutina { $id } acaba ejecutándose a sí misma.
script-helper-depth = Ejecutar { $id } encadenaría más de { $most } rutinas.
script-helper-needs-more = La rutina { $id } necesita { $capabilities }, que esta no declara.

## Tests

script-no-tests = No tiene pruebas. Añade al menos una.
script-in-test = Prueba “{ $test }”: { $problem }
script-expected-count = Llamadas a { $name }: se esperaban { $expected } y hubo { $actual }.
script-expected-call = Se esperaba { $name } con “{ $text }”, pero nunca se llamó.
script-expected-text = Se esperaba “{ $text }” en { $name }, pero llegó “{ $sent }”.
script-unexpected-text = “{ $text }” no debería estar en { $name }, pero está.
script-expected-state = Se esperaba que guardara { $expected } como “{ $key }”, pero guardó { $actual }.

## The command line

script-cli-routines = prueba, importa y compila rutinas
script-cli-test = comprueba el manifiesto, las pruebas y el alcance de una rutina; no necesita modelo ni carpeta de datos
script-cli-path = el archivo JSON o la carpeta de una rutina, o una carpeta con rutinas
script-cli-passed = ✓ { $id } pasó { $checks } comprobaciones.
script-cli-failed = ✗ { $id } falló:
script-cli-total = Pasaron { $passed } de { $total } rutinas.
script-cli-no-mcp = Este comando no lee la carpeta de datos, así que no conoce las herramientas de los servidores MCP. Para una rutina que use alguna, ejecuta retinue routines import, que hace las mismas comprobaciones.
