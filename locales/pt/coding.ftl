purpose-coding = Programação

setup-provider-claude-code = Claude Code, no meu plano do Claude
setup-provider-claude-code-steps = Nesta máquina, rode “npm install -g @anthropic-ai/claude-code” e depois “claude auth login”. Deixe o token vazio, a menos que tenha criado um com “claude setup-token”.
field-CLAUDE_CODE_OAUTH_TOKEN = Token
setup-provider-codex = Codex, no meu plano do ChatGPT
setup-provider-codex-steps = Nesta máquina, rode “npm install -g @openai/codex” e depois “codex login”.

coder-missing = O { $title } não está instalado nesta máquina. Rode “npm install -g { $package }” nela e depois “{ $login }”.
coder-outdated = Esta versão do { $title } não serve como modelo. Rode “npm install -g { $package }” na máquina para atualizá-la.
coder-signed-out = O { $title } não está conectado. Rode “{ $login }” na máquina, com o usuário que executa o Retinue. Se já estiver conectado lá, atualize-o.
coder-knows-subscriber = O Claude Code pode ter passado ao modelo o e-mail de quem assina o plano, então descartei a resposta. Rode “claude setup-token” na máquina e salve o token como CLAUDE_CODE_OAUTH_TOKEN.
coder-plan-used-up = O plano do { $title } se esgotou por enquanto. Tente de novo quando ele renovar, ou escolha outro modelo em /settings.
coder-no-sandbox = O { $title } não conseguiu iniciar a sandbox ({ $reason }). No Linux, instale bubblewrap e socat.
coder-timed-out = O { $title } não respondeu em { $minutes } minutos. Tente de novo.
coder-failed = O { $title } parou com um erro ({ $reason }). Confira se ele está atualizado e conhece o modelo, e tente de novo.

resource-company-coding = Programação
resource-company-variables = Variáveis para programar
coding-title = { $name }: programação
coding-coder = Programa
coding-model = Modelo
coding-model-usual = o de sempre
coding-sandbox = Sandbox
coding-variables = Variáveis
coding-variables-hint = Um NOME=valor em cada linha. Os agentes podem lê-las, então não ponha segredos aqui.
coding-variable-malformed = Não consigo ler “{ $line }” como variável para programar. Escreva NOME=valor, com letras, dígitos e _ no nome.
coding-variable-reserved = { $name } não pode ser definida para programar, pois poderia contornar a sandbox. Tire-a das variáveis.
coding-unknown-coder = Não conheço o programa “{ $name }”. Escolha um entre { $names } em Programação, no cartão do agente.
coding-unsandboxed-warning = O { $title } ficará sem sandbox, então o dono da casa é consultado antes de ele rodar.

coding-consent-own = { $name }, de { $company }, quer programar em { $repo } com o { $title }, sem sandbox.
coding-consent-other = Um dos agentes de { $name } quer programar com o { $title }, sem sandbox.
coding-consent-risk = Os comandos rodariam nesta máquina como os seus. Poderiam ler ou alterar qualquer arquivo seu, inclusive as chaves e os dados do Retinue.
coding-consent-once = Aprovar uma vez
coding-consent-always = Sempre para este agente
coding-consent-deny = Negar
coding-consent-kept = Este agente pode programar sem sandbox até que seus ajustes de Programação mudem.
coding-consent-take-back = Voltar a perguntar
coding-consent-taken-back = Vou perguntar antes da próxima vez que este agente programar sem sandbox.
coding-consent-denied = O dono da casa não aceitou programar sem sandbox. Escolha o Claude Code ou o Codex com a sandbox ligada, em Programação.

coding-cap-money = A programação pode gastar { $limit } aqui, e não sobra para mais um passo.
coding-cap-time = A programação pode levar { $minutes } minutos por vez.
coding-cap-turns = A programação pode levar { $turns } rodadas por vez.
coding-no-base = { $repo } não tem um branch chamado “{ $base }”. Indique outro, ou nenhum para usar o padrão.
coding-branch-over = { $branch } não está em { $repo }, ou já foi mesclado. Indique o branch de um pull request aberto, ou nenhum para usar o desta tarefa.
coding-branch-not-ours = “{ $branch }” não é um branch criado por um agente. Indique um que comece com retinue/, ou nenhum para usar o desta tarefa.
coding-empty = { $repo } ainda não tem commits. Faça o primeiro no GitHub, por exemplo um README.
coding-denied = O GitHub recusou o token deste agente para { $repo }. Dê ao token acesso de leitura e escrita ao conteúdo desse repositório.
coding-moved = Alguém enviou commits para { $branch } nesse meio-tempo, então nada foi enviado. Tente de novo para trabalhar sobre essas mudanças.
coding-undo-moved = { $branch } tem commits mais novos, então não mexi nele. Desfaça-os primeiro, ou reverta este no GitHub.
coding-git-failed = O git disse “{ $cause }”. Confira o nome do repositório e a conta do GitHub do agente.
