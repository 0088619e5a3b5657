command-lessons = Revisar o que notei e guardaria
switch-lessons-digest = Resumo semanal de lições
lessons-title = Lições ({ $count })
lessons-hint = Nada daqui vale até você escolher. Só você as vê.
lessons-none = Nenhuma lição espera por você.
lessons-open = Abrir lições
lessons-digest =
    { $count ->
        [one] Uma lição espera por você. Você decide no cartão dela.
       *[other] { $count } lições esperam por você. Você decide no cartão de cada uma.
    }
lesson-title = { $sort }: { $words }
lesson-sort-preference = Preferência
lesson-sort-fact = Fato
lesson-sort-routine = Rotina
lesson-sort-fix = Conserto
lesson-hint-preference = Não vou segui-la até você aceitar.
lesson-hint-fact = Posso ter lido isto em algum lugar, então não vou usar até você aceitar.
lesson-hint-routine = Aceite para transformar isto em rotina.
lesson-hint-fix = Aceite para ficar com a versão consertada. A anterior fica no histórico da rotina.
lesson-accept = Aceitar
lesson-reject = Rejeitar
lesson-edit = Editar
lesson-edit-ask = Envie com as suas palavras. Agora está assim:
lesson-edited = Nas suas palavras: { $words }
lesson-rejected = Não vou propor isso de novo.
lesson-redoing = Vou fazer uma vez com as suas palavras, para você conferir.
lesson-asked = Você pediu isto { $count } vezes desde { $since }, e funcionou.
lesson-link-task = Tarefa de { $time }
lesson-you-said = Você: { $words }
lesson-i-said = Retinue: { $words }

lesson-words-common =
    o a os as um uma uns umas este esta isto esse essa isso eu me mim meu minha meus minhas nós nosso nossa você
    seu sua seus suas ele ela eles elas dele dela é sou são era foi ser está estou estão tem tenho têm posso pode
    e ou mas se que qual quem quando onde como também muito por favor sobre usuário pessoa
lesson-words-negation = não nunca nem nenhum nenhuma nada ninguém sem jamais
lesson-words-pointer = em no na nos nas de do da dos das para pra ao à com perto chama chamado chamada
lesson-words-time =
    zero dois duas três quatro cinco seis sete oito nove dez onze doze vinte trinta quarenta cinquenta cem mil
    primeiro primeira segundo terceiro terceira último última próximo próxima meio meia hoje amanhã ontem manhã
    tarde noite madrugada dia semana mês ano primavera verão outono inverno antes depois até desde
