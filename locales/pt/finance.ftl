finance-today = Hoje: { $usd }
finance-month = Este mês: { $usd }
finance-of = { $spent } de { $limit }
finance-forecast = previsão { $usd }
finance-likely = Provável neste mês: { $usd }
finance-likely-over = Provável neste mês: { $usd }, acima do limite
finance-subscription = Na assinatura: { $usd } a preços de API
finance-stops = No limite, os agentes param e esperam.
finance-only-tells = No limite, os agentes continuam e o CEO é avisado.
finance-members = Membros
finance-pieces =
    { $count ->
        [one] 1 trabalho por { $usd }
       *[other] { $count } trabalhos a { $usd } cada
    }
finance-former = Ex-membros: { $usd }
finance-limits = Limites
finance-chart = Gráfico
finance-chart-of = O que { $name } gastou neste mês, por dia
finance-chart-limit = Limite: { $usd } por dia
finance-hire =
    { $count ->
        [one] { $role }: cerca de { $usd } por mês, com base em quem já tem a função.
       *[other] { $role }: cerca de { $usd } por mês, com base em { $count } com a função.
    }

finance-anomalies = O que parece errado
finance-spike = { $date } custou { $spent }, mais que o dobro do habitual, { $usual }.
finance-growth = { $name } chega a { $forecast } no mês, contra { $before } no mês anterior.

finance-used =
    { $period ->
        [day] { $name }: { $spent } de { $limit } usados hoje.
       *[month] { $name }: { $spent } de { $limit } usados neste mês.
    }
finance-goes-on = Os agentes continuam, pois você escolheu só ser avisado. O seu limite e o da casa ainda os param.
finance-stopped = O trabalho espera até { $time }, ou até você aumentar o limite.

finance-proposal-title = Um orçamento de { $usd } por mês para { $name }
finance-proposal-now = Agora: { $limit }, com { $spent } gastos neste mês.
finance-proposal-by = { $name }, de { $company }, propõe: { $reason }
finance-apply = Aplicar
finance-dismiss = Descartar
finance-applied = O limite de { $name } agora é { $usd } por mês.
finance-past-own-limit = Isso passa do que o seu limite permite num mês, { $limit }. Aumente antes o seu limite diário, ou descarte isto.
finance-too-small = Proponha ao menos um centavo por mês.
finance-no-department = Esse departamento não existe. Indique um destes: { $ids }.
finance-report-title = Relatório financeiro de { $month }
