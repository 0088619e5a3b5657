note-memory = Memoria
note-memory-of =
    { $memory ->
        [member] Notas de los agentes
        [task] Notas de las tareas
       *[company] Notas de la empresa
    }
note-kind =
    { $kind ->
        [decision] Decisión
        [lesson] Lección
        [standup] Parte diario
        [report] Informe
        [minutes] Acta
        [work] Trabajo
       *[fact] Dato
    }
note-none = Aquí no hay notas.
note-search = Buscar
note-search-ask = ¿Qué palabras busco?
note-add = Añadir nota
note-add-ask = ¿Qué debe recordar la empresa?
note-added = Guardada en la memoria de la empresa.
note-forget = Olvidar
note-forget-ask = ¿Olvidar “{ $title }” para siempre?
note-forgotten = Olvidé “{ $title }”.
note-waiting = Esperan aprobación: { $count }
note-waiting-title = Ningún miembro las lee hasta que se guarden.
note-proposed-title = ¿Guardar esta nota? { $title }
note-proposed =
    { $memory ->
        [member] { $name }, de { $company }, la escribió para su propia memoria:
        [task] { $name }, de { $company }, la escribió para su tarea:
       *[company] { $name } la escribió para todos en { $company }:
    }
note-keep = Guardar
note-discard = Descartar
note-memory-off = En esta empresa los agentes no escriben en esa memoria. Sigue sin la nota.
note-no-task = Este trabajo no tiene tarea. Guarda la nota en tu memoria o en la de la empresa.
resource-company-memory = Cómo se escribe la memoria
note-write = Los agentes escriben en ella
note-write-way =
    { $way ->
        [decide] Tras una decisión
        [off] Nunca
       *[free] Libremente
    }
note-decider = Quién decide
note-auto = Guardar una nota tras cada trabajo
