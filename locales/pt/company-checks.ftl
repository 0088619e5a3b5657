company-invalid = { $problems }
company-more = …e mais { $count }.
company-missing = Isto é obrigatório.
company-wrong-type =
    Isto precisa ser { $type ->
        [string] um texto
        [number] um número
        [int] um número inteiro
        [boolean] true ou false
        [array] uma lista
       *[other] um grupo de campos, cada um escrito como nome: valor
    }.
company-wrong-value = “{ $value }” não é um destes: { $values }.
company-too-big =
    { $type ->
        [string] Isto pode ter no máximo { $most } caracteres.
        [array] Pode haver no máximo { $most } destes.
       *[other] Isto pode ser no máximo { $most }.
    }
company-too-small = Isto não pode ser menor que { $least }.
company-unknown-key = Não existe a chave { $name } aqui. Use { $known }.
company-wrong-id = “{ $value }” não é um id. Use até 40 letras minúsculas, dígitos e hifens.
company-wrong-time = “{ $value }” não é um horário. Escreva algo como 08:30.
company-newer = O formato { $format } é mais novo do que este Retinue lê. Atualize o Retinue e tente de novo.
company-duplicate = O id “{ $id }” aparece duas vezes. Dê um diferente a cada um.
company-needs-department = Indique um departamento.
company-needs-role = Indique um cargo.
company-needs-member = Indique um membro.
company-needs-agent = Indique um agente.
company-no-department = Não existe o departamento “{ $id }”.
company-no-role = Não existe o cargo “{ $id }”.
company-no-member = Não existe o membro “{ $id }”.
company-no-agent = Não existe o agente “{ $id }”.
company-ceo = O CEO é uma pessoa (kind: person) e não tem chefe.
company-loop = Ninguém pode responder a si mesmo nem a alguém abaixo de si: { $loop }.
company-whole = O que vale para a empresa toda não indica departamento, cargo nem membro.
company-hours-empty = O expediente não pode começar e terminar no mesmo horário.
company-certainty = Uma certeza é de pelo menos 0,5 e menor que 1.
company-committee = Um comitê precisa de dois ou mais agentes diferentes.
company-cascade = Uma cascata precisa de dois ou mais passos, e nenhum pode ser uma cascata.
company-level-order = Os níveis são numerados 1, 2, 3… em ordem.
company-level-top = No último nível, quem decide é o CEO.
company-cron = “{ $schedule }” não é um agendamento. Escreva um cron de cinco campos, como 0 8 * * 1-5.
company-too-often = A rotina de um agente pode rodar no máximo a cada 15 minutos.
company-over-limit = Uma empresa não pode receber mais que o limite do próprio CEO, de { $limit } por dia.
company-too-many = Você tem { $most } empresas, que é o máximo. Exclua uma antes.
company-not-allowed = Esta empresa foi compartilhada com você, mas não para isso. Peça a quem a criou.
company-purse = O limite de { $name }
