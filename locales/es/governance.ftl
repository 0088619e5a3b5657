purpose-vote = Votos y opiniones
approval-why = ¿Por qué?
approval-softened = Una regla hace que se haga de un modo que se puede deshacer.

governance-level = Nivel { $level }
governance-level-named = Nivel { $level }, { $name }
governance-level-decides =
    { $who ->
        [self] el propio agente
        [boss] su jefe
        [head] el jefe de su departamento
       *[ceo] el CEO
    }
governance-level-lowest = Cuando nada lo lleva más arriba, decide { $who }.
governance-level-when = Cuando { $triggers }, decide { $who }.
governance-level-untriggered = Aún no tiene condiciones. Aquí decide { $who }.
governance-level-opinions = Los jefes opinan antes.
governance-either = { $first }, o { $second }
governance-trigger-amount = supera { $usd }
governance-trigger-risk =
    { $risk ->
        [read] hace cualquier cosa
        [notify] hace algo más que leer
        [reversible] cambia algo
       *[irreversible] no se puede deshacer
    }
governance-trigger-public = es público
governance-trigger-kinds = trata de { $kinds }
governance-trigger-words = menciona { $words }
governance-operational = Operativo
governance-tactical = Táctico
governance-managerial = Directivo
governance-strategic = Estratégico

resource-company-level = Niveles de decisión
resource-company-level-add = Añadir nivel
resource-company-deciding = Por defecto
resource-company-autonomy = Autonomía
resource-company-autonomy-add = Añadir línea
governance-level-count =
    { $count ->
        [0] Aún no hay niveles de decisión.
        [one] 1 nivel de decisión.
       *[other] { $count } niveles de decisión.
    }
governance-levels-about = El nivel más alto que se alcanza es lo mínimo que hace falta. Lo que pregunta antes va al CEO, salvo que se delegue en Autonomía o en Por defecto.
governance-levels-none = Los niveles dicen qué decisiones suben y a quién. Los sugeridos son operativo, táctico, directivo y estratégico.
governance-use-suggested = Usar los 4 sugeridos
governance-has-levels = Esta empresa ya tiene niveles. Edítalos en Niveles de decisión.
governance-decider = Quién decide
governance-over = Importe mayor de
governance-public = Público
governance-kinds = Tipos
governance-kinds-hint = Escríbelos con comas, por ejemplo: precio, contrato, contratación
governance-words = Palabras
governance-route = Cómo llegan las preguntas
governance-route-direct = Directamente
governance-route-opinions = Con opinión de los jefes
governance-place = Posición
governance-unsure = Comprobar preguntas
governance-unsure-off = Sin comprobar
governance-unsure-hint = ¿Qué certeza debe tener el juez de que una pregunta no es para el CEO? Si tiene menos, la pregunta sube hasta arriba.
governance-earn-after = Aprobaciones para ganar autonomía
governance-earn-off = No sugerir autonomía

governance-judge = { $name }, con un { $percent }% de certeza
governance-model = el modelo { $model }
governance-committee = la mayoría de { $names }
governance-committee-all = { $names }, por unanimidad
governance-then = { $before }, luego { $next }
governance-certainty = Certeza
governance-which-model = Modelo
governance-usual-model = El modelo habitual
governance-voters = Quién vota
governance-unanimous = Por unanimidad
governance-steps = Pasos
governance-steps-hint = Elige dos o más, en orden. Se pregunta a cada uno si el anterior duda.
governance-applies-to = Para quién
governance-capability = Para qué herramienta
governance-autonomy-about = Quién decide cuando una acción preguntaría antes:
governance-of-role = por su rol
governance-otherwise = todo lo demás: { $decider }
governance-line-limits = Los niveles de decisión, las reglas de la casa y lo que siempre se pregunta a una persona siguen por encima de esto.
governance-line-whose = La autonomía es para un agente o un rol. Di cuál.
governance-line-fixed = De una línea solo se puede cambiar quién decide. Quítala y añade otra.

governance-judge-absent = { $name } no está configurado, así que pasó al siguiente.
governance-judge-too-long = Es demasiado largo para que { $name } lo lea entero, así que pasó al siguiente.
governance-judge-silent = { $name } no respondió, así que pasó al siguiente.
governance-judge-unsure = { $name } dudó ({ $percent }% a favor), así que pasó al siguiente.
governance-judge-odds = { $percent }% a favor
governance-model-unsure = El modelo no dio un voto claro, así que pasó al siguiente.
governance-committee-unsure = El comité no emitió suficientes votos, así que pasó al siguiente.
governance-ballot =
    { $vote ->
        [yes] { $name }: sí. { $reason }
       *[no] { $name }: no. { $reason }
    }
governance-opinions = Opiniones por el camino:
governance-check-yes = el juez concluyó que esto lo decide el CEO.
governance-check-unsure = el juez dudó de si esto lo decide el CEO.
governance-check-silent = el juez no pudo comprobarlo, así que va al CEO.

governance-outcome =
    { $verdict ->
        [allow] Se hace sin preguntar
        [reversible] Se hace de un modo que se puede deshacer
       *[block] No se hace nunca
    }
governance-outcome-you = Espera tu sí
governance-outcome-asks = Lo tiene que decidir { $decider }
governance-why-preset-asks = Sin una regla propia, la casa pregunta antes de todo lo que no se puede deshacer.
governance-why-preset-allows = Sin una regla propia, la casa permite leer, avisar y lo que se puede deshacer.
governance-why-rule = La regla “{ $rule }”, en /rules, dice: { $what }.
governance-why-company = La regla más específica de la empresa, “{ $rule }”, dice: { $what }.
governance-why-private = Una regla de la casa dice: { $what }.
governance-why-host = La primera visita a un sitio siempre se pregunta a una persona.
governance-why-strictest = Cuenta la más estricta.
governance-why-unreachable = No está entre las herramientas de este agente.
governance-why-level = { $level }, porque { $triggers }: decide como mínimo { $who }.
governance-why-lowest = { $level }, porque nada lo lleva más arriba: puede decidir { $who }.
governance-why-harmless = Un nivel nunca frena las lecturas ni los avisos.
governance-why-autonomy = { $whose }: { $decider }.
governance-why-raised = { $whose }: { $decider }. El nivel lo lleva más arriba.
governance-from-member = Según la autonomía de { $name }
governance-from-earned = Según la autonomía ganada por { $name }
governance-from-role = Según la autonomía del rol { $name }
governance-from-company = Quien decide por defecto en la empresa
governance-from-nothing = Ninguna autonomía lo cubre, así que decide
governance-why-person-only = Ninguna autonomía puede responder a esto en lugar de una persona.
governance-why-today = Con las reglas de hoy:

governance-simulator = Simulador
governance-try-who = Mira adónde iría una decisión. No se hace nada, y no cuesta nada. ¿De quién es?
governance-try-what = ¿Qué haría { $name }?
governance-try-question = hacer una pregunta
governance-try-amount = Con un importe
governance-try-amount-ask = ¿Cuántos dólares?
governance-try-words = Con palabras
governance-try-words-ask = ¿Qué diría?
governance-try-kind = De un tipo
governance-try-kind-ask = ¿Qué tipo de pregunta es? Elige uno o escríbelo.
governance-try-public = Como público
governance-try-private = Como no público
governance-try-another = Otra cosa
governance-question-goes = La pregunta la responde { $name }
governance-question-boss = Al agente que decide preguntar le responde su jefe.
governance-question-checked = El juez la comprueba antes, y la envía al CEO salvo que esté seguro de que no le corresponde.

governance-decisions = Decisiones
governance-no-decisions = Aún no se ha decidido nada.
governance-waiting = Pendientes ({ $count })
governance-answered = { $answer }, por { $by }
governance-someone = alguien que ya no está

governance-earned = ganada
governance-has-earned = Autonomía ganada: { $kinds }
governance-earned-title = ¿Dejar a { $name } { $what } por su cuenta?
governance-earned-streak =
    { $count ->
        [one] En { $company }, aprobaste esto la última vez.
       *[other] En { $company }, aprobaste esto { $count } veces seguidas.
    }
governance-earned-level = Por su nivel de decisión, lo decidiría { $decider } en tu lugar.
governance-earned-grant = Que lo haga por su cuenta
governance-earned-keep = Seguir preguntando
governance-earned-granted = { $name } ganó autonomía para { $what }. Los niveles de decisión y lo que siempre se pregunta a una persona siguen por encima. Puedes retirarla aquí, en Decisiones o en su Autonomía.
governance-earned-lost = { $name } vuelve a necesitar aprobación para { $what }.
governance-take-back = Retirarla

governance-cli = dice qué pasaría con la acción de un miembro, y quién decidiría
governance-cli-member = el id del agente
governance-cli-action = la acción, como gmail.send
governance-cli-args = algunos de sus argumentos, o todos, en JSON
governance-cli-not-json = No es JSON. Ponlo entre comillas simples, con los nombres y textos entre comillas dobles.
