## The browser

browser-install = Navegar exige o Chromium. O dono pode instalá-lo com “sudo apt install chromium” ou “brew install --cask chromium”, ou indicar onde ele está em RETINUE_CHROMIUM.
browser-no-start = O Chromium não iniciou. O dono pode verificar se ele roda nesta máquina, com a sandbox.
browser-not-allowed = { $host } não está entre os sites que este agente pode acessar. Abra-o diretamente para pedir acesso.
browser-download = Esse endereço é um download, e o navegador não baixa arquivos. Abra uma página.
browser-no-page = Nenhuma página está aberta. Abra uma primeiro.
browser-no-element = A página não tem mais esse elemento. Leia a página de novo.
browser-not-link = “{ $name }” não é um link. Clique nele.
browser-not-set = “{ $name }” não aceita isso. Leia a página de novo e confira o campo e o valor.
browser-not-clickable = “{ $name }” está oculto, coberto ou desativado, então não houve clique. Leia a página de novo.
browser-changed = A página não está mais como foi mostrada, então nada foi clicado. Leia-a de novo e peça outra vez.
browser-left = Essa página não está mais aberta, e o que foi digitado se foi com ela. Se foi enviado, altere no site.
browser-stuck = A página parou de responder. Abra-a de novo.
field-click = Clicar em
field-leads_to = Leva a
field-on_page = Na página
field-filled = Preenchido

## Making

media-install = Fazer vídeos exige o ffmpeg. O dono pode instalá-lo com “sudo apt install ffmpeg” ou “brew install ffmpeg”.
media-broke = O ffmpeg não conseguiu fazer isso. O dono pode verificar se há espaço no disco e se o ffmpeg tem libx264.
media-unknown = A empresa não tem a mídia “{ $id }”. Crie-a de novo.
media-wrong-kind = A mídia “{ $id }” não é { $kind ->
    [voice] uma gravação
    [image] uma captura de tela
   *[video] um vídeo
  }. Indique a certa.
media-full = As mídias da empresa ocupam mais de { $gigabytes } GB. O CEO pode apagar algumas em Produção, Mídia.
media-text-too-long = Esse texto passa de { $most } caracteres. Encurte-o ou divida-o.
media-too-many-scenes = Um vídeo pode ter { $most } cenas. Use menos.

## Checks

media-too-long = Ele dura { $seconds } segundos, e o máximo é { $most }. Encurte-o.
media-wrong-aspect = A imagem não é { $aspect }. Faça-o de novo.
media-silent = Ele não tem som. Dê voz a uma cena.
media-wrong-loudness = O volume é de { $lufs } LUFS, e deveria ser { $wanted }. Grave a voz de novo.
media-no-captions = Ele não tem legendas. Dê texto às cenas.
media-unfit = Esse vídeo não passou nas verificações, então não pode ser enviado. { $problems }
media-format-tutorial = Tutorial
media-format-short = Short
media-lufs = { $lufs } LUFS
media-captioned = legendas
media-passed = Passou nas verificações
media-failed = Não passou nas verificações

## Views

switch-videos = Vídeos feitos por agentes
media-title = Mídia
media-untitled = Vídeo sem título
media-none = Ainda não há vídeos. Peça a um agente cuja função os faça.
media-space = Com gravações e capturas de tela, ocupam { $megabytes } MB.
media-on-youtube = No YouTube, { $privacy ->
    [public] público
    [unlisted] não listado
   *[private] privado
  }: { $url }
media-smaller-copy = Esta é uma cópia menor, para caber no chat. O original está na pasta de dados do Retinue, em { $path }
media-not-sent = O arquivo é grande demais para o chat. Ele está na pasta de dados do Retinue, em { $path }
media-lost = O arquivo não está mais em { $path }, na pasta de dados do Retinue. Peça que seja refeito.
media-delete = Apagar
media-delete-sure = Apagar “{ $title }” de vez? Uma cópia no YouTube continua lá.
media-clear = Apagar gravações e capturas
media-clear-sure = Apagar de vez todas as gravações e capturas de tela? Os vídeos prontos ficam.
media-delete-yes = Apagar de vez
media-deleted = Apagado.
media-performance = Vídeos que passam nas verificações: { $passed } de { $count }

## Publishing

publish-too-long = Com o aviso de IA da empresa, esse texto fica longo demais. Tire { $excess } caracteres.
publish-by-hand = { $company } tem uma publicação pronta para { $where }. Copie toda a próxima mensagem e publique à mão.
account-youtube-steps = Entre com o Google e escolha a conta de marca do canal. O projeto no Google Cloud precisa da YouTube Data API ativada.
youtube-no-title = Um vídeo precisa de título. Dê um a ele.
youtube-too-many-tags = O YouTube aceita { $most } caracteres de tags no total. Use menos.
youtube-already = Esse vídeo já está no YouTube, em { $url }. Use esse.
youtube-under-way = Esse vídeo já está sendo enviado. Espere terminar.
youtube-cut = O envio ao YouTube foi interrompido. Tente de novo; ele não será enviado duas vezes.
youtube-forgotten = O YouTube não conhece mais esse envio. Confira no YouTube Studio antes de enviar de novo.
youtube-not-ours = Só um vídeo que esta empresa enviou pode ser publicado. Envie-o primeiro.
youtube-no-video = O YouTube não tem esse vídeo para esta conta. Confira o vídeo e o canal.
youtube-not-private = Esse vídeo não é mais privado, então o deixei. Remova-o no YouTube Studio, se quiser.
youtube-kept-private = O YouTube manteve o vídeo privado, como faz até o Google auditar o projeto no Cloud. O dono pode pedir essa auditoria ao Google.
account-linkedin-steps = No portal de desenvolvedores do LinkedIn, crie um app para a página da empresa com a Community Management API e gere um token com w_organization_social. Ele dura 60 dias.
field-linkedin-organization = O número da página, no endereço da visão de administrador
field-linkedin-version = Versão da API, como AAAAMM
