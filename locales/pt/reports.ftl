switch-company-week = Resumo de segunda-feira das empresas
report-this-week = Esta semana
report-last-week = A semana passada em { $company }
report-idle = Nada feito ainda, e nada gasto.
report-spent = Gastou { $usd }
report-tasks = Tarefas feitas: { $done }, bloqueadas: { $blocked }
report-pieces =
    { $count ->
        [0] nenhum trabalho
        [one] 1 trabalho
       *[other] { $count } trabalhos
    }
report-latest = último: { $title }
report-more = E mais { $count }, em Desempenho.
report-performance = Desempenho
report-work = Trabalhos feitos: { $done }, com falha: { $failed }
report-each = { $minutes } min e { $usd } cada
report-questions =
    { $count ->
        [0] nenhuma pergunta
        [one] 1 pergunta feita
       *[other] { $count } perguntas feitas
    }
