product = Producto
product-signals = Señales
product-no-signals = Aún no se ha oído nada.
product-no-briefs = Aún no hay propuestas.
product-heard =
    { $count ->
        [one] oída una vez
       *[other] oída { $count } veces
    }
product-not-address = Esa url no es una dirección web. Da una que empiece por https://, u omítela.
product-waiting =
    { $count ->
        [one] 1 propuesta espera una decisión.
       *[other] { $count } propuestas esperan una decisión.
    }
product-state =
    { $state ->
        [accepted] Aceptada
        [rejected] Rechazada
        [shipped] Lanzada
       *[proposed] Pendiente
    }
product-brief-title = Propuesta: { $title }
product-brief-by = Una propuesta de { $name }, de { $company }
product-score = puntuación { $score }
product-scores = Puntuación { $score }: valor { $value }, diferenciación { $differentiation }, adopción { $adoption }, riesgo de desarrollo { $build_risk }, riesgo de seguridad { $safety_risk }
product-flagged =
    { $count ->
        [one] Hay 1 afirmación marcada.
       *[other] Hay { $count } afirmaciones marcadas.
    }
product-unchecked =
    { $count ->
        [one] No se pudo comprobar 1 afirmación. Lee tú su cita.
       *[other] No se pudieron comprobar { $count } afirmaciones. Lee tú sus citas.
    }
product-problem = Problema: { $words }
product-proposal = Solución: { $words }
product-claims = Afirmaciones
product-verdict =
    { $verdict ->
        [supported] La cita la respalda
        [unsupported] Marcada: la cita no la respalda
        [unquoted] Marcada: no cita nada
        [unsourced] Marcada: no indica fuente
       *[unchecked] Sin comprobar
    }
product-predictions = Predicciones
product-brief-twice = “{ $title }” ya espera una decisión. No vuelvas a proponerla.
product-too-many = Ya hay { $most } propuestas pendientes. Presenta esta cuando se decidan algunas.
product-no-such-signal = No existe la señal { $id }. Lista las señales y usa sus ids.
product-accept = Aceptar
product-reject = Rechazar
product-accepted = Aceptada: “{ $title }”. Avísame cuando se lance.
product-rejected = Rechazada: “{ $title }”.
product-ship = Marcar lanzada
product-ship-ask = ¿Dónde se lanzó “{ $title }”? Envía una versión, un enlace o unas palabras.
product-ship-long = Es demasiado largo. Di dónde en un máximo de { $most } caracteres.
product-not-accepted =
    { $state ->
        [shipped] Ya está marcada como lanzada. La encontrarás en Producto.
       *[other] Solo se puede lanzar una propuesta aceptada. Mira en Producto cómo está esta.
    }
product-shipped = “{ $title }” está lanzada. Sus predicciones se comprobarán a los 30 y a los 90 días.
product-shipped-on = Lanzada el { $day }: { $where }
product-day = Día { $day }
product-came-true = Predicciones cumplidas: { $met } de { $checked }
product-met = Se cumplió
product-missed = No se cumplió
product-check = Comprobar predicciones
product-check-title = Comprobación del día { $day }: { $title }
product-check-ask = ¿Se cumplió esto? { $metric }: { $expected }
product-yours-to-check = “{ $title }” se lanzó hace { $day } días. Su autor ya no está en { $company }, así que te toca comprobar sus predicciones.
product-not-yours = No te toca comprobar esa propuesta. Usa el id que indica tu trabajo.
product-too-early = Aún no lleva { $day } días lanzada. Se te preguntará cuando los lleve.
product-each-metric = Da un resultado para cada una de estas métricas, y para ninguna otra: { $metrics }.
