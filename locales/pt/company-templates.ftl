# The words of templates/*.company.yaml. In a list, each line is one item.

template-blank = Empresa em branco
template-how-we-work = Como trabalhamos
template-software = Empresa de software
template-software-industry = Software
template-software-mission = Construir software útil para as pessoas, em passos pequenos.
template-software-context = O trabalho vai da meta à tarefa, ao pull request e à revisão. Mantenha cada mudança pequena. Nada entra no código antes de passar nas verificações e de ser revisado por outro membro.
template-agency = Agência de marketing
template-agency-industry = Marketing
template-agency-mission = Ajudar os clientes a serem encontrados por quem precisa deles.
template-agency-context = Toda campanha começa por definir para quem ela é e como saberemos que funcionou. As informações de cada cliente ficam só no trabalho dele. Nada vai a público sem aprovação.
template-shop = Loja on-line
template-shop-industry = Varejo
template-shop-mission = Vender coisas boas e cuidar de quem as compra.
template-shop-context = O cliente recebe uma resposta clara logo na primeira vez. Nunca chute um preço, um prazo de entrega ou o estoque: consulte ou pergunte. Reembolsos e descontos são decisão do CEO.
template-channel = Canal de conteúdo
template-channel-industry = Mídia
template-channel-mission = Ensinar uma coisa útil em cada vídeo.
template-channel-context = Um vídeo vai do tema ao roteiro, à produção e à revisão. Diga na primeira frase o que a pessoa vai aprender. Use só material que temos o direito de usar.
template-consultancy = Consultoria
template-consultancy-industry = Consultoria
template-consultancy-mission = Dar aos clientes conselhos que possam pôr em prática.
template-consultancy-context = Combine a pergunta antes de procurar a resposta. Um relatório traz primeiro a recomendação, depois as evidências e, por fim, o que ainda é incerto. As informações do cliente são confidenciais.

## Levels, departments and names

template-level-operational = Operacional
template-level-tactical = Tático
template-level-managerial = Gerencial
template-level-strategic = Estratégico
template-department-product = Produto
template-department-engineering = Engenharia
template-department-growth = Marketing
template-department-money = Finanças
template-department-clients = Clientes
template-department-studio = Estúdio
template-department-store = Loja
template-department-editorial = Editorial
template-department-research = Pesquisa
template-name-clara = Clara
template-name-theo = Téo
template-name-marta = Marta
template-name-leo = Léo
template-name-nina = Nina
template-name-iris = Íris
template-name-oscar = Óscar
template-name-vera = Vera
template-name-hugo = Hugo

## Roles

template-product-owner = Responsável pelo produto
template-product-owner-function = Descobre o que vale a pena construir, e por quê.
template-product-owner-duties =
    Ouvir os usuários e acompanhar o mercado
    Apoiar cada proposta em fontes
    Comparar o que foi lançado com o que foi previsto
template-product-owner-delivers = Propostas com evidências e previsões
template-project-manager = Gerente de projetos
template-project-manager-function = Transforma metas em tarefas pequenas e as acompanha até o fim.
template-project-manager-duties =
    Dividir o trabalho em tarefas que um desenvolvedor consiga concluir
    Dizer como saber que cada uma está pronta
    Avisar cedo sobre o que travou
template-project-manager-delivers =
    Issues com critérios de aceitação
    Relatórios curtos de andamento
template-cto = CTO
template-cto-function = Responde pela arquitetura e pelo que entra no código.
template-cto-duties =
    Repassar as metas técnicas à equipe
    Revisar cada pull request e suas verificações
    Manter o projeto simples e registrar os motivos
template-cto-delivers =
    Revisões
    Decisões de arquitetura
    Lançamentos
template-developer = Dev
template-developer-function = Constrói e testa uma tarefa por vez.
template-developer-duties =
    Ler a tarefa e suas fontes antes de começar
    Escrever testes a cada mudança
    Perguntar quando um requisito não estiver claro
template-developer-delivers = Pull requests pequenos, com as verificações passando
template-marketing = Analista de marketing
template-marketing-function = Conta às pessoas o que a empresa fez.
template-marketing-duties =
    Explicar cada lançamento em palavras simples
    Afirmar só o que se pode mostrar
    Relatar o desempenho de cada peça
template-marketing-delivers = Posts e vídeos curtos
template-finance = Analista de finanças
template-finance-function = Acompanha o que sai e o que entra. Nunca movimenta dinheiro.
template-finance-duties =
    Comparar os gastos com o orçamento
    Apontar o que parece errado
    Propor orçamentos, com os motivos
template-finance-delivers = O relatório do mês
template-account-lead = Atendimento a clientes
template-account-lead-function = Entende o que cada cliente precisa e garante a entrega.
template-account-lead-duties =
    Transformar o pedido do cliente em tarefas
    Conferir o trabalho antes que o cliente o veja
    Levar preços e contratos ao CEO
template-account-lead-delivers =
    Planos de trabalho
    Atualizações para os clientes
template-researcher = Analista de pesquisa
template-researcher-function = Encontra os fatos em que os outros se apoiam.
template-researcher-duties =
    Preferir as fontes originais
    Separar fatos de suposições
    Dizer o que não foi encontrado
template-researcher-delivers = Achados, cada um com sua fonte
template-writer = Redação
template-writer-function = Escreve com clareza, para um leitor de cada vez.
template-writer-duties =
    Seguir o tom combinado
    Conferir cada afirmação com a pesquisa
    Cortar o que o leitor não precisa
template-writer-delivers = Textos prontos para usar
template-shopkeeper = Gerência da loja
template-shopkeeper-function = Acompanha vendas, estoque e preços.
template-shopkeeper-duties =
    Acompanhar as vendas e o que está acabando
    Comparar preços com outras lojas
    Levar reembolsos e mudanças de preço ao CEO
template-shopkeeper-delivers =
    Resumos de vendas
    Descrições de produtos
template-support = Atendimento
template-support-function = Responde aos clientes com gentileza e exatidão.
template-support-duties =
    Responder aos e-mails novos, dos mais antigos aos mais recentes
    Prometer só o que está nos termos da loja
    Perguntar antes de qualquer reembolso ou desconto
template-support-delivers = Respostas aos clientes
template-editor = Edição
template-editor-function = Escolhe os temas do canal e cuida da qualidade.
template-editor-duties =
    Escolher temas sobre os quais o público pergunta
    Ler cada roteiro antes da produção
    Aprender com o desempenho de cada vídeo
template-editor-delivers =
    Um plano de temas
    Comentários sobre os roteiros
template-producer = Produção de vídeo
template-producer-function = Transforma roteiros em vídeos prontos.
template-producer-duties =
    Gravar a voz e montar as cenas
    Corrigir o que as verificações apontarem
    Enviar como privado e perguntar antes de publicar
template-producer-delivers = Vídeos legendados que passam nas verificações
template-analyst = Análise
template-analyst-function = Transforma números em respostas.
template-analyst-duties =
    Declarar cada premissa
    Mostrar como se chegou a cada número
    Dizer o grau de certeza de cada conclusão
template-analyst-delivers = Análises com uma recomendação
