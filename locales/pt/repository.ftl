resource-repository = Repositório
repository-about = Guarda suas rotinas como arquivos, com git. Nada é publicado nem instalado até você tocar.
repository-folder = Pasta
repository-folder-hint = Escreva um nome. A pasta fica dentro da pasta de dados do Retinue.
repository-folder-hint-owner = Escreva um caminho completo, como ~/rotinas, ou um nome para uma pasta dentro da pasta de dados do Retinue.
repository-remote = Remoto
repository-remote-hint = Escreva o endereço git, como https://github.com/ana/rotinas.git. Sem nenhum, vale o origin da própria pasta.
repository-send = Enviar rotinas para a pasta
repository-publish = Publicar (git push)
repository-fetch = Buscar mudanças (git pull)
repository-last-error = Minha última olhada no repositório falhou: { $error }

## Escolher

repository-owner-only = Só o dono pode indicar um caminho nesta máquina ou um endereço SSH. Dê à pasta um nome simples, e ao remoto, um endereço https.
repository-folder-invalid = Não posso usar essa pasta. Escreva um nome simples, como rotinas, ou um caminho completo.
repository-in-data-folder = Esse caminho fica dentro da pasta de dados do Retinue. Escreva um nome simples para uma pasta lá, ou um caminho em outro lugar.
repository-remote-invalid = Isso não é um endereço git. Escreva um como https://github.com/ana/rotinas.git.
repository-remote-secret = Deixe o usuário e a senha fora do endereço. Conecte o GitHub com /admin.

## Enviar e publicar

repository-commit = Atualiza rotinas
repository-working = Cuidando disso…
repository-sent = Suas rotinas estão na pasta, em um commit local. Nada foi publicado ainda.
repository-sent-nothing = Não havia nada novo para um commit.
repository-left = Deixei estas como estão, porque a pasta tem mudanças que você não instalou: { $names }.
repository-overwrite = Sobrescrever com as minhas
repository-published = Publicado.
repository-no-remote = A pasta não tem um remoto para onde publicar. Defina um em Repositório.
repository-nothing-to-publish = Ainda não há nada para publicar. Envie suas rotinas para a pasta primeiro.
repository-behind = O remoto tem mudanças que a pasta não tem. Busque as mudanças e publique de novo.

## Buscar

repository-news = Novo ou alterado no seu repositório: { $names }.
repository-changes = Ver o que mudou
repository-review = Na pasta, e ainda não instalado:
repository-nothing-new = A pasta não tem rotinas novas nem alteradas.
repository-new = { $name } (nova)
repository-changed = { $name } (alterada)
repository-passed = Passou em { $count } verificações.
repository-cannot-install = Não pode ser instalada:
repository-install = Instalar { $name }
repository-update = Atualizar { $name }
repository-see = Ver { $name }
repository-stale = Essa rotina mudou desde que a mostrei, então não fiz nada. Busque as mudanças para vê-la como está agora.
repository-revision = Do repositório

## Git

repository-diverged = A pasta e o remoto têm, cada um, commits que o outro não tem, então não mudei nada.
repository-rebase = Pôr os meus por cima
repository-conflict = Os dois lados mudaram as mesmas linhas, então não mudei nada. Junte-os com o git, ou escolha uma nova pasta e busque para ela.
repository-local-edit = Isso sobrescreveria uma edição na pasta, então não mudei nada. Faça o commit da edição ou descarte-a, e busque de novo.
repository-denied = O remoto não me deixou entrar. Confira o endereço, e conecte o GitHub com /admin se ele estiver lá.
repository-no-git = O git não está instalado nesta máquina. Instale-o e tente de novo.
repository-unwritable = Não consigo escrever nessa pasta ({ $cause }). Escolha outra em Repositório.
repository-git-failed = O git disse “{ $cause }”. Confira a pasta e o remoto em Repositório.
