service-expired = { $service } não aceita a chave salva: está errada, vencida ou foi revogada. Conecte a conta de novo em /admin.
service-limited = { $service } está limitando os pedidos. Tente de novo em { $wait }.
service-forbidden = { $service } não deixa esta conta fazer isso ({ $reason }). Dê essa permissão à chave.
service-not-found = { $service } não encontrou isso ({ $reason }). Confira o nome e se a conta tem acesso.
service-refused = { $service } recusou ({ $reason }). Confira o que foi pedido.
service-garbled = Não entendi a resposta de { $service }. Confira o endereço da conta em /admin ou tente mais tarde.
service-plain-http = Não envio uma chave para { $host } sem criptografia. Use um endereço que comece com https://.
service-bad-name = “{ $name }” não é um nome válido ali. Confira.
service-too-many = Essa lista tem mais de { $most } itens, mais do que eu leio. Peça uma parte menor.
service-undo-by-hand = O serviço nunca confirmou essa mudança, então não consigo encontrá-la. Desfaça por lá.
field-token = Token
field-api_root = Endereço da API

## GitHub

account-github-steps =
    No GitHub, abra Settings, Developer settings, Personal access tokens e crie um token fine-grained.
    Escolha os repositórios. Permita escrever Issues, Pull requests e Contents, e ler Commit statuses.
    Para o Sponsors, crie um token clássico com repo, read:user e read:org.
github-edited-since = Essa issue foi editada depois, então não mexi nela. Altere no GitHub.
github-merged-since = Esse pull request já foi mesclado, então não mexi nele. Reverta no GitHub.
github-withdrawn = Esta revisão foi retirada.
github-sponsors-hidden = Este token não vê essa receita do Sponsors. Conecte um token clássico com read:user e read:org, do dono da conta.

## Text that is sent

service-too-long = Esse texto é longo demais para enviar. Use menos de { $most } caracteres.
service-text-changed = Não encontro esse texto como o deixei, então não removi nada. Apague por lá.

## Web search

account-search-steps =
    Para o Brave, crie uma chave em api-dashboard.search.brave.com e deixe o endereço vazio.
    Para o SearXNG, informe o endereço e acrescente json a search.formats no settings.yml.
field-search-engine = Buscador
field-search-key = Chave do Brave
search-no-json = Este SearXNG não responde a programas. Acrescente json a search.formats no settings.yml.
search-engines-down = O SearXNG não achou nada, e alguns dos buscadores dele não responderam. Tente mais tarde.

## Todoist

account-todoist-steps = No Todoist, abra Configurações, Integrações, Desenvolvedor e copie o token da API.
todoist-not-moved = O Todoist não voltou a data dessa tarefa. Altere por lá.

## Notion

account-notion-steps =
    Em notion.so/profile/integrations, crie uma integração interna que possa ler, atualizar e inserir conteúdo, e copie o segredo.
    Em cada página que eu puder usar, abra o menu, depois Conexões, e adicione a integração.
notion-bad-page = Isso não é o endereço de uma página do Notion. Copie o link ou busque a página primeiro.

## Obsidian

account-obsidian-steps = Informe o caminho completo da pasta do cofre na máquina onde eu rodo. Só o dono pode conectar uma.
field-obsidian-folder = Pasta
obsidian-owner-only = Só o dono pode conectar uma pasta desta máquina. Guarde suas notas no Notion ou use /remember.
obsidian-no-folder = Não há pasta em { $folder }. Informe o caminho completo em /admin.
obsidian-data-folder = Essa pasta contém os meus dados ou fica dentro deles. Informe a pasta do próprio cofre.
obsidian-outside = “{ $note }” é oculta, é um link ou fica fora do cofre. Indique uma nota dentro dele.
obsidian-which-note = Várias notas têm esse nome: { $notes }. Indique uma com a pasta.
obsidian-too-large = { $note } tem mais de { $megabytes } MB, mais do que eu leio. Divida a nota ou tire-a do cofre.
obsidian-file-fault = Não consegui usar os arquivos do cofre ({ $code }). Confira o nome da nota, as permissões da pasta e o disco.

## Home Assistant

account-ha-steps =
    No Home Assistant, abra seu perfil, depois Segurança, e crie um token de acesso de longa duração.
    Informe o endereço em que você o abre, como http://homeassistant.local:8123.
ha-critical = { $name } pode alcançar uma fechadura, alarme, cobertura, válvula ou sirene, ou não pode ser desfeito, então nada foi feito. Use ha.critical, que pergunta antes.
ha-target-in-data = Os detalhes não podem indicar dispositivos ({ $field }). Informe todos em entity_id.
ha-no-device = O Home Assistant não tem o dispositivo { $name } para { $domain }. Procure o nome entre os dispositivos.
ha-unavailable = O Home Assistant não alcança esse dispositivo agora. Veja se ele está ligado.
ha-no-earlier-state = O Home Assistant não sabia como esse dispositivo estava antes. Ajuste por lá.

## Slack and Discord

account-slack-steps =
    Em api.slack.com/apps, crie um app com os escopos chat:write, channels:read, groups:read, channels:history, groups:history e users:read.
    Instale, copie o token e convide o app para cada canal que eu puder usar.
field-slack-channel = Canal onde publicar
slack-out-of-reach = Sua conta do Slack não está nesse canal. Confira o nome e convide o app para ele.
account-discord-steps = Nas configurações do canal do Discord, abra Integrações, Webhooks, crie um e copie o endereço.
field-discord-webhook = Endereço do webhook
discord-too-long = Esse texto precisa de mais de { $most } mensagens no Discord. Encurte-o.
discord-partly = Só { $sent } de { $parts } partes chegaram ao Discord. { $reason }

## Stripe

account-stripe-steps = No Stripe, abra Desenvolvedores, Chaves de API e crie uma chave restrita que só possa ler Balance e Charges.
field-stripe-key = Chave restrita

## WhatsApp, to other people

whatsapp-needs-cloud = Só escrevo para outras pessoas pela Cloud API do WhatsApp, nunca por um aparelho conectado. O dono pode configurar em /admin.
whatsapp-bad-number = Não tenho certeza de quem é o número { $number }. Escreva com + e o código do país.
whatsapp-dropped = Sua mensagem para { $number } não foi entregue. { $reason }
whatsapp-stranger-window = O WhatsApp só me deixa escrever para alguém até 24 horas depois da última mensagem da pessoa. Peça que ela escreva para este número primeiro.

## Audio

purpose-speech = Leitura em voz alta
audio-service = O serviço de voz
audio-install = Ler em voz alta precisa do { $program }. O dono pode instalar com “sudo apt install { $program }” ou “brew install { $program }”.
audio-no-language = Não tenho voz para “{ $language }”. Informe um código de idioma, como en ou pt-BR.
audio-no-text = Não há nada para ler em voz alta. Envie algum texto.
audio-failed = Não consegui fazer a gravação. O dono pode conferir se o ffmpeg e a voz funcionam nesta máquina.
