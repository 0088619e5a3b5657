switch-company-week = Resumen de empresas de los lunes
report-this-week = Esta semana
report-last-week = La semana pasada en { $company }
report-idle = Aún no se ha hecho ni gastado nada.
report-spent = Gasto: { $usd }
report-tasks = Tareas hechas: { $done }; bloqueadas: { $blocked }
report-pieces =
    { $count ->
        [one] 1 trabajo
       *[other] { $count } trabajos
    }
report-latest = último: { $title }
report-more = Y { $count } más, en Rendimiento.
report-performance = Rendimiento
report-work = Trabajos hechos: { $done }; fallidos: { $failed }
report-each = { $minutes } min y { $usd } cada uno
report-questions =
    { $count ->
        [one] 1 pregunta hecha
       *[other] { $count } preguntas hechas
    }
