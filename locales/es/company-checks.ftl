company-invalid = { $problems }
company-more = …y { $count } más.
company-missing = Esto es obligatorio.
company-wrong-type =
    Esto debe ser { $type ->
        [string] texto
        [number] un número
        [int] un número entero
        [boolean] true o false
        [array] una lista
       *[other] un grupo de campos, cada uno escrito como nombre: valor
    }.
company-wrong-value = “{ $value }” no es ninguno de estos: { $values }.
company-too-big =
    { $type ->
        [string] Esto puede tener como máximo { $most } caracteres.
        [array] Puede haber como máximo { $most }.
       *[other] Esto puede ser como máximo { $most }.
    }
company-too-small = Esto no puede ser menor que { $least }.
company-unknown-key = Aquí no existe la clave { $name }. Usa { $known }.
company-wrong-id = “{ $value }” no es un id. Usa hasta 40 letras minúsculas, dígitos y guiones.
company-wrong-time = “{ $value }” no es una hora. Escribe una como 08:30.
company-newer = El formato { $format } es más nuevo que el que lee este Retinue. Actualiza Retinue e inténtalo de nuevo.
company-duplicate = El id “{ $id }” se usa dos veces. Dale a cada uno el suyo.
company-needs-department = Indica un departamento.
company-needs-role = Indica un rol.
company-needs-member = Indica un miembro.
company-needs-agent = Indica un agente.
company-no-department = No existe el departamento “{ $id }”.
company-no-role = No existe el rol “{ $id }”.
company-no-member = No existe el miembro “{ $id }”.
company-no-agent = No existe el agente “{ $id }”.
company-ceo = El CEO es una persona (kind: person) y no tiene jefe.
company-loop = Nadie puede depender de sí mismo ni de alguien que esté por debajo: { $loop }.
company-whole = Lo que es para toda la empresa no indica departamento, rol ni miembro.
company-hours-empty = La jornada no puede empezar y terminar a la misma hora.
company-certainty = Una certeza es al menos 0.5 y menor que 1.
company-committee = Un comité necesita dos o más agentes distintos.
company-cascade = Una cascada necesita dos o más pasos, y ninguno puede ser una cascada.
company-level-order = Los niveles se numeran 1, 2, 3… en orden.
company-level-top = En el último nivel decide el CEO.
company-cron = “{ $schedule }” no es un horario. Escribe un cron de cinco campos, como 0 8 * * 1-5.
company-too-often = La rutina de un agente puede ejecutarse como mucho cada 15 minutos.
company-over-limit = Una empresa no puede tener más que el límite de su CEO, que es de { $limit } al día.
company-too-many = Tienes { $most } empresas, que es el máximo. Elimina una primero.
company-not-allowed = Esta empresa está compartida contigo, pero no para eso. Pídeselo a quien la creó.
company-purse = El límite de { $name }
