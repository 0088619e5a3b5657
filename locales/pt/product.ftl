product = Produto
product-signals = Sinais
product-no-signals = Nada ouvido ainda.
product-no-briefs = Ainda não há briefs.
product-heard =
    { $count ->
        [one] ouvido 1 vez
       *[other] ouvido { $count } vezes
    }
product-not-address = Essa url não é um endereço da web. Informe uma que comece com https:// ou deixe-a de fora.
product-waiting =
    { $count ->
        [one] 1 brief aguarda decisão.
       *[other] { $count } briefs aguardam decisão.
    }
product-state =
    { $state ->
        [accepted] Aceito
        [rejected] Rejeitado
        [shipped] Lançado
       *[proposed] Aguardando
    }
product-brief-title = Brief: { $title }
product-brief-by = Um brief de { $name }, de { $company }
product-score = nota { $score }
product-scores = Nota { $score }: valor { $value }, diferenciação { $differentiation }, adoção { $adoption }, risco de construção { $build_risk }, risco de segurança { $safety_risk }
product-flagged =
    { $count ->
        [one] 1 afirmação foi sinalizada.
       *[other] { $count } afirmações foram sinalizadas.
    }
product-unchecked =
    { $count ->
        [one] Não foi possível conferir 1 afirmação. Leia a citação você mesmo.
       *[other] Não foi possível conferir { $count } afirmações. Leia as citações você mesmo.
    }
product-problem = Problema: { $words }
product-proposal = Proposta: { $words }
product-claims = Afirmações
product-verdict =
    { $verdict ->
        [supported] A citação a sustenta
        [unsupported] Sinalizada: a citação não a sustenta
        [unquoted] Sinalizada: não cita nada
        [unsourced] Sinalizada: não indica a fonte
       *[unchecked] Não conferida
    }
product-predictions = Previsões
product-brief-twice = “{ $title }” já aguarda decisão. Não o proponha de novo.
product-too-many = Já há { $most } briefs aguardando. Proponha este quando alguns forem decididos.
product-no-such-signal = Não existe o sinal { $id }. Liste os sinais e use os ids deles.
product-accept = Aceitar
product-reject = Rejeitar
product-accepted = “{ $title }” foi aceito. Avise quando for lançado.
product-rejected = “{ $title }” foi rejeitado.
product-ship = Marcar como lançado
product-ship-ask = Onde “{ $title }” foi lançado? Envie uma versão, um link ou algumas palavras.
product-ship-long = Ficou longo demais. Diga onde em até { $most } caracteres.
product-not-accepted =
    { $state ->
        [shipped] Ele já está marcado como lançado. Você o encontra em Produto.
       *[other] Só um brief aceito pode ser lançado. Veja a situação deste em Produto.
    }
product-shipped = “{ $title }” foi lançado. As previsões serão conferidas em 30 e 90 dias.
product-shipped-on = Lançado em { $day }: { $where }
product-day = Dia { $day }
product-came-true = Previsões confirmadas: { $met } de { $checked }
product-met = Confirmou-se
product-missed = Não se confirmou
product-check = Conferir previsões
product-check-title = Conferência do dia { $day }: { $title }
product-check-ask = Isto se confirmou? { $metric }: { $expected }
product-yours-to-check = “{ $title }” foi lançado há { $day } dias. Quem o escreveu saiu de { $company }, então cabe a você conferir as previsões.
product-not-yours = Não cabe a você conferir esse brief. Use o id indicado no seu trabalho.
product-too-early = Ainda não faz { $day } dias que ele foi lançado. Você receberá o pedido quando fizer.
product-each-metric = Informe um resultado para cada uma destas métricas, e nenhum outro: { $metrics }.
