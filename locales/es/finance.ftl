finance-today = Hoy: { $usd }
finance-month = Este mes: { $usd }
finance-of = { $spent } de { $limit }
finance-forecast = previsión: { $usd }
finance-likely = Previsión del mes: { $usd }
finance-likely-over = Previsión del mes: { $usd }, por encima del límite
finance-subscription = Por suscripción: { $usd } a precios de API
finance-stops = Al llegar al límite, los agentes se detienen y esperan.
finance-only-tells = Al llegar al límite, los agentes siguen y se avisa al CEO.
finance-members = Miembros
finance-pieces =
    { $count ->
        [one] 1 trabajo por { $usd }
       *[other] { $count } trabajos a { $usd } cada uno
    }
finance-former = Antiguos miembros: { $usd }
finance-limits = Límites
finance-chart = Gráfico
finance-chart-of = Lo que gastó { $name } este mes, por día
finance-chart-limit = Límite: { $usd } al día
finance-hire =
    { $count ->
        [one] { $role }: unos { $usd } al mes, a juzgar por el agente con este rol.
       *[other] { $role }: unos { $usd } al mes, a juzgar por los { $count } con este rol.
    }

finance-anomalies = Lo que no cuadra
finance-spike = El { $date } costó { $spent }, más del doble de lo habitual, { $usual }.
finance-growth = { $name } llega a { $forecast } en el mes, frente a { $before } el mes anterior.

finance-used =
    { $period ->
        [day] { $name }: { $spent } de { $limit } usados hoy.
       *[month] { $name }: { $spent } de { $limit } usados este mes.
    }
finance-goes-on = Los agentes siguen, porque elegiste “Solo avisarme”. Tu límite y el de la casa sí los detienen.
finance-stopped = El trabajo espera hasta el { $time }, o hasta que subas el límite.

finance-proposal-title = Un presupuesto de { $usd } al mes para { $name }
finance-proposal-now = Ahora: { $limit }, con { $spent } gastados este mes.
finance-proposal-by = Lo propone { $name }, de { $company }: { $reason }
finance-apply = Aplicar
finance-dismiss = Descartar
finance-applied = El límite de { $name } es ahora de { $usd } al mes.
finance-past-own-limit = Eso es más de lo que tu límite permite en un mes, { $limit }. Haz que suban tu límite diario primero, o descarta esto.
finance-too-small = Propón al menos un centavo al mes.
finance-no-department = No existe ese departamento. Indica uno de estos: { $ids }.
finance-report-title = Informe financiero de { $month }
