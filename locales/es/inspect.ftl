inspect-open = Abrir en la web
inspect-routines = Rutinas
inspect-lead = Qué hace cada una, cómo se prueba y cómo se ejecutó. Para cambiar una, pídelo por chat.
inspect-state =
    { $state ->
        [active] Activa
        [paused] En pausa
        [broken] Averiada
        [queued] En cola
        [running] En curso
        [waiting] En espera
        [failed] Falló
        [stopped] Detenida
        [missed] Omitida
        [denied] Denegada
        [undone] Deshecha
        [simulated] Simulada
        [intent] Resultado desconocido
       *[done] Hecha
    }
inspect-manifest = Qué hace
inspect-starts = Empieza
inspect-watch = Cuando encuentra algo nuevo al { $what }
inspect-webhook = Cuando se llama a su webhook
inspect-on-request = Cuando lo pides
inspect-may = Puede
inspect-judgments = Pregunta a un modelo
inspect-writes = Hace que un modelo escriba
inspect-uses = Usa estas rutinas
inspect-settings = Ajustes
inspect-code = Código
inspect-tests = Pruebas
inspect-test = Prueba { $number }
inspect-passes = Pasa
inspect-fails = Falla
inspect-runs = Últimas ejecuciones
inspect-versions = Versiones
inspect-run = Ejecución del { $time }
inspect-event = Qué la inició
inspect-steps = Pasos
inspect-no-steps = No hizo ninguna llamada.
inspect-step =
    { $kind ->
        [number] hacer una evaluación
        [string] escribir un texto
        [object] usar otra rutina
       *[other] preguntar a un modelo o a otra rutina
    }
inspect-args = Enviado
inspect-result = Recibido
inspect-log = Registro
