resource-routines = Rotinas
routine-settings = Ajustes
routine-field-when = Quando
routine-field-late = Rodar com atraso de até
routine-field-every = Tempo entre verificações
routine-field-push = Saber na hora
routine-field-name = Nome
routine-field-paused = Pausada
routine-revision-settings = Ajustes alterados
routine-removal = As versões e o que ela lembra vão junto.
routine-name-empty = Uma rotina precisa de nome. Escreva um.
routine-no-watch = Essa rotina não vigia nada, então não faz verificações. Mude quando ela roda.
routine-no-push = A fonte dessa rotina não avisa na hora. Faça-a verificar com mais frequência.

## As escolhas dela

routine-hint-email = Escreva um endereço, como ana@example.com.
routine-hint-date = Escreva um dia, como 2027-03-14 ou 14 de março de 2027.
routine-hint-time = Escreva um horário, como 07:30.
routine-hint-place = Escreva uma cidade, como Recife ou Porto, Portugal.
routine-place-unknown = Não achei nenhum lugar chamado “{ $name }”. Tente uma cidade maior por perto, ou coordenadas como -8.05, -34.88.
routine-place-unreadable = A busca de lugares deu uma resposta que não consigo ler. Escreva coordenadas, como -8.05, -34.88.
routine-usual-channel = Seu canal de costume
routine-destination-unknown = “{ $name }” não é um lugar onde eu possa avisar você. Escolha entre { $options }.
routine-params-too-long = Os ajustes de uma rotina comportam 64 KB ao todo. Escreva algo mais curto.

## Quando

when-hint = Escolha, ou escreva: “dias úteis às 7h30”, “segunda e quinta às 18h”, “todo mês no dia 15 às 9h”, “a cada 13 horas”. Avançado: uma expressão cron.
when-never = Sem horário
when-needed = Nada mais inicia essa rotina, então ela precisa de um horário. Para pará-la, pause-a.
when-unclear = Não entendi “{ $typed }” como horário. Escreva algo como “todo dia às 7”, “segunda e quinta às 18:30”, “todo mês no dia 15 às 9”, “a cada 3 horas” ou “0 7 * * 1-5”.
when-mixed-minutes = Os horários de uma rotina precisam ter os mesmos minutos, como 8:30 e 18:30.
when-short-months = Ela não roda em um mês que não tenha esse dia.
when-span-hint = Escolha, ou escreva: “20 minutos”, “2 horas”.
when-not-a-span = Não entendi “{ $typed }” como um intervalo. Escreva algo como “20 minutos” ou “2 horas”.
when-span-range = As verificações podem ter de 5 minutos a 24 horas de intervalo.
when-late-range = Uma rotina pode rodar com 5 minutos a 24 horas de atraso.

## As palavras de um horário, separadas por vírgulas. Maiúsculas e acentos não importam, e uma expressão tem até quatro palavras, contando o hífen.

when-words-sun = dom, domingo, domingos
when-words-mon = seg, segunda, segundas
when-words-tue = ter, terça, terças
when-words-wed = qua, quarta, quartas
when-words-thu = qui, quinta, quintas
when-words-fri = sex, sexta, sextas
when-words-sat = sáb, sábado, sábados
when-words-weekday = dia útil, dias úteis, dia de semana, dias de semana
when-words-weekend = fim de semana, fins de semana
when-words-minute = min, minuto, minutos
when-words-hour = h, hora, horas, hora em hora
when-words-day = dia, dias, diariamente
when-words-week = semana, semanas, semanalmente
when-words-month = mês, mensalmente, todos os meses
when-words-at = às
when-words-to = a, até
when-words-am = da manhã
when-words-pm = da tarde
when-words-night = da noite
when-words-noon = meio - dia, meio dia
when-words-midnight = meia - noite, meia noite, à meia noite, à meia - noite, e meia noite, e meia - noite
when-words-half = e meia
when-words-quarter = e quinze
when-words-th = º
when-words-filler = a cada, cada, todo, toda, todos, todas, todas as, os, no, na, nos, nas, ao, aos, de, do, e, em, uma vez, por, feira, feiras, - feira, - feiras, manhã

## Versões

routine-versions = Versões
routine-versions-of = Versões de “{ $name }”
routine-going-back = Se você voltar: { $reach }
routine-roll-back = Desfazer esta mudança
routine-go-back = Voltar a esta versão
routine-went-back = Ela voltou a ser como era em { $time }.

## Memória

routine-memory = Memória
routine-memory-of = O que “{ $name }” lembra
routine-forget = Limpar
routine-forgot = “{ $name }” não lembra mais nada das execuções anteriores.
routine-forget-busy = “{ $name }” está no meio de uma execução. Limpe a memória quando ela terminar.
