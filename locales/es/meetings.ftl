purpose-meeting = Reuniones
meeting-list = Reuniones
meeting-new = Nueva reunión
meeting-under-way = en curso
meeting-ask-agenda = ¿Cuál es el orden del día?
meeting-ask-who = ¿Quién participa? El primero preside.
meeting-ask-rounds = ¿Cuántas rondas deben hablar?
meeting-ask-cap = ¿Cuánto puede costar?
meeting-with = Con { $names }
meeting-everyone = Todos
meeting-that-is-all = Nadie más
meeting-with-me = Iniciar conmigo
meeting-without-me = Iniciar sin mí
meeting-up-to = Hasta { $cap }
meeting-size = Una reunión admite hasta { $most } agentes, y al menos dos si no participa ninguna persona.
meeting-agenda-long = Un orden del día admite hasta { $most } caracteres. Acórtalo.
meeting-paused = En pausa: { $names }. Reanuda su trabajo primero, o sigue con los demás.
meeting-one-only = Cada trabajo convoca una sola reunión. Su acta va a la memoria.

## Where they are held

meeting-room = Dónde se celebran
meeting-room-ask = Elige un canal o grupo para las reuniones de esta empresa. Todos los que estén en él podrán leerlas, y solo tú podrás dirigirlas.
meeting-room-here = En mi propio chat
meeting-room-is = Las reuniones se celebran en { $group }.
meeting-room-none = Las reuniones se celebran en tu propio chat.
meeting-held-in = La reunión empezó en { $group }.

## Under way

meeting-how = Escribe para participar. Empieza con un nombre, o usa @, para oír solo a algunos.
meeting-how-talk = Lo que escribas aquí va a esta conversación hasta que la termines.
meeting-rounds-about =
    { $rounds ->
        [one] Hablan una ronda, y luego quien preside escribe el acta.
       *[other] Hablan { $rounds } rondas, y luego quien preside escribe el acta.
    }
meeting-talk = Hablar
meeting-talk-with = Hablar con { $name }
meeting-speak-to = Dirigirme a
meeting-speaking-to = Estás hablando con { $names }.
meeting-only = Solo { $name }
meeting-also = También { $name }
meeting-rejoin = Seguir aquí
meeting-make-task = Convertir en tarea
meeting-task-objective = Lleva a cabo lo que dijiste en la reunión: “{ $words }”
meeting-task-acceptance = Está hecho, y el informe da el resultado.

## Ending

meeting-end = Cerrar con acta
meeting-leave = Cerrar sin acta
meeting-left = Se cerró sin acta.
meeting-closing = La reunión terminó.
meeting-over = Esa reunión terminó. Inicia otra desde Trabajo, en la empresa.
meeting-at-cap = La reunión llegó a su límite de { $cap }.
meeting-nothing-said = No se dijo nada en “{ $title }”.
meeting-minutes-of = Acta: { $title }
meeting-no-minutes = Quien presidía no pudo escribirla, así que esto es lo último que se dijo. { $reason }
meeting-kept = Guardada en la memoria de la empresa. La reunión costó { $cost }.
meeting-cost = La reunión costó { $cost }.
meeting-said = Lo que se dijo
