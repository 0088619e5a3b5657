switch-suggestions = Sugestões
purpose-suggestion = Sugestões
suggestion-title = Quer uma rotina para isto?
suggestion-hint = Eu faria uma vez para você conferir, e depois pode virar uma rotina. Só olhei remetentes, assuntos, eventos e suas rotinas.
suggestion-yes = Sim, aprenda
suggestion-no = Não, obrigado
suggestion-starting = Vou fazer uma vez, para você conferir.
suggestion-request = Faça o que você sugeriu: “{ $words }”
