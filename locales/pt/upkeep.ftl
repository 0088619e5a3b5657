storage-full = O disco está cheio e não consigo salvar nada. Nada do que foi salvo se perdeu. Libere espaço no computador que roda o Retinue, e eu continuo sozinho.
storage-unwritable = Não consigo gravar na pasta de dados. Confira se o disco tem espaço, está conectado e não é somente leitura, e se a pasta pertence ao usuário que roda o Retinue.
storage-damaged = O banco de dados está danificado. Não apaguei nada. Pare o Retinue e execute “retinue restore” com o backup mais recente; o arquivo danificado fica guardado à parte.

folder-no-binding = O SQLite não está compilado para esta versão do Node. Onde você instalou o Retinue, execute “npm rebuild better-sqlite3”. Com o npm 12, execute antes “npm install-scripts approve better-sqlite3”.
folder-no-access = Não consigo usar { $path } ({ $code }). Confira o caminho e se este usuário pode ler e gravar nele.
folder-key-missing = O banco de dados guarda segredos, mas falta o arquivo { $file }. Recoloque-o, defina RETINUE_VAULT_KEY ou restaure um backup. Se a chave se perdeu de vez, execute “retinue doctor --forget-secrets” e informe-os de novo.
folder-upgrade-failed = A atualização do banco de dados falhou em “{ $migration }”: { $reason }. Nada foi alterado, e a versão anterior do Retinue ainda o abre.
folder-restore-unfinished = Uma restauração foi interrompida. Execute “retinue restore” de novo.
folder-secrets-fine = Nenhum segredo está inacessível, então nenhum foi apagado.
folder-secrets-forgotten = Segredos e configurações apagados: { $count }. Execute “retinue setup” e peça a todos que conectem suas contas de novo.

backup-cli = gravar uma cópia selada de todos os dados, inclusive os segredos
backup-cli-file = o backup; a senha é perguntada ou lida de RETINUE_BACKUP_PASSPHRASE
backup-cli-yes = substituir o arquivo se ele existir
backup-passphrase = A senha do backup
backup-passphrase-again = A mesma de novo
backup-passphrases-differ = As duas senhas são diferentes. Tente de novo.
backup-no-passphrase = Defina RETINUE_BACKUP_PASSPHRASE ou execute isto em um terminal para digitar a senha.
backup-needs-yes = { $question } Nada foi alterado. Acrescente --yes para substituir.
backup-replace = Substituir
backup-unchanged = Nada foi alterado.
backup-exists = { $file } já existe.
backup-own-file = { $file } faz parte dos dados. Dê outro nome ao backup.
backup-not-file = { $file } não é um arquivo. Informe o nome do próprio backup.
backup-no-folder = A pasta { $folder } não existe. Crie-a ou indique outra.
backup-nothing = Não há dados em { $home }. Defina RETINUE_HOME com a pasta que o Retinue usa.
backup-under-way = Outro backup está sendo feito. Espere ele terminar.
backup-changed = Um arquivo mudou enquanto era copiado, e o backup não foi feito. Tente de novo.
backup-done = Backup gravado em { $file } ({ $megabytes } MB). Guarde bem a senha: sem ela, nada o abre.

restore-cli = conferir um backup e colocá-lo no lugar dos dados
restore-cli-yes = substituir os dados atuais, que ficam guardados à parte
restore-no-file = O arquivo { $file } não existe. Confira o nome.
restore-not-backup = Isso não é um backup do Retinue. Indique um arquivo feito por “retinue backup”. Nada foi alterado.
restore-wrong-passphrase = Essa senha não abre este backup. Tente de novo. Nada foi alterado.
restore-damaged = Este backup está incompleto ou danificado. Copie-o de novo ou use outro. Nada foi alterado.
restore-newer = Este backup foi feito por uma versão mais nova do Retinue. Atualize para restaurá-lo. Nada foi alterado.
restore-other-key = RETINUE_VAULT_KEY não é a chave deste backup. Remova a variável, aqui e no serviço: o backup traz a sua. Nada foi alterado.
restore-running = O Retinue está rodando nesta pasta de dados. Pare-o e depois restaure.
restore-over-data = { $home } contém dados, que seriam guardados à parte.
restore-done = Restaurado em { $home }. Inicie o Retinue quando quiser.
restore-aside = O que havia lá está agora em { $aside }. Apague quando não precisar mais.

doctor-cli = conferir a instalação e dizer como corrigir cada falha
doctor-cli-forget = apagar os segredos cuja chave do cofre se perdeu de vez
doctor-data = Os dados em { $home } estão íntegros.
doctor-space = Há { $megabytes } MB livres no disco.
doctor-space-low = Só há { $megabytes } MB livres no disco da pasta de dados. Libere espaço.
doctor-unchecked = Não foi possível conferir as configurações. { $reason }
doctor-running = O serviço está rodando.
doctor-stopped = O serviço não está rodando. Inicie-o com “retinue start”.
doctor-model = O modelo é { $model }. Ele não foi chamado.
doctor-no-model = Nenhum modelo foi definido. Execute “retinue setup” ou defina RETINUE_MODEL.
doctor-model-lacks = { $model } precisa de { $setting }. Execute “retinue setup” ou defina a variável.
doctor-limit = A casa pode gastar { $limit } por dia.
doctor-page = A página de administração fica em { $address }
doctor-channel = { $name } { $state ->
    [up] está conectado.
    [connecting] está conectando.
   *[stopped] está configurado.
  }
doctor-channel-lacks = { $name } também precisa de { $settings }. Execute “retinue setup” para concluir.
doctor-channel-down = { $name } não funciona. { $reason } Se as configurações estiverem erradas, execute “retinue setup”.
doctor-channel-linking = { $name } espera a leitura do código. Execute “retinue setup” para vê-lo.
doctor-paired = O dono está pareado em um aplicativo de chat.
doctor-unpaired = O dono ainda não está em nenhum aplicativo de chat. Adicione um com “retinue setup” e execute “retinue pair”.
doctor-program = { $name ->
    [git] Instale o git para guardar rotinas em um repositório e para agentes que programam.
    [ffmpeg] Instale o ffmpeg para mensagens faladas e vídeos.
    [espeak] Instale o espeak-ng para mensagens faladas sem um serviço de voz.
   *[chromium] Instale o Chromium para agentes que usam um navegador.
  }
doctor-faults = { $faults ->
    [0] Nenhuma falha.
    [one] 1 falha a corrigir.
   *[other] { $faults } falhas a corrigir.
  }

service-cli = manter o Retinue rodando em segundo plano
service-cli-install = gravar a unidade do systemd ou o agente do launchd deste usuário
service-cli-for = o gerenciador de serviços, se não for o deste sistema
service-cli-log-file = gravar o log em retinue.log na pasta de dados
service-unsupported = Este sistema não tem systemd nem launchd. Faça o gerenciador de serviços dele executar “retinue start --log-file”.
service-odd-path = Um caminho contém uma quebra de linha ou outro caractere de controle. Renomeie-o e tente de novo.
service-written = { $file } foi gravado. Para iniciá-lo agora e mantê-lo rodando:
service-left-out = O serviço não verá o que este shell define: { $names }. Execute “retinue setup” sem essas variáveis para salvá-las no cofre.

upkeep-export = Exportar meus dados
upkeep-exporting = Estou reunindo seus dados. Vão chegar aqui.
upkeep-exported = { $parts ->
    [one] Esse arquivo é o que guardo sobre você.
   *[other] Esses { $parts } arquivos são o que guardo sobre você.
  } Senhas e chaves ficam de fora.
upkeep-erase = Apagar meus dados
upkeep-erase-what = Isto apaga suas conversas, memória, rotinas, lembretes, trabalhos, regras, atividade e contas conectadas, e as empresas que você fundou. Não dá para desfazer.
upkeep-erase-stays = { $role ->
    [owner] Você continua dono. As configurações e regras da casa ficam, assim como os dados dos outros e seus totais de gastos.
   *[other] Você continua na casa, com seu nome, configurações e totais de gastos. O dono pode remover isso também.
  }
upkeep-erase-word = apagar
upkeep-erase-type = Para continuar, escreva “{ $word }”.
upkeep-not-erased = Não era essa a palavra, então não apaguei nada. Para tentar de novo, abra /settings.
upkeep-erasing = Estou apagando seus dados e aviso quando terminar. O que você escrever até lá também será apagado.
upkeep-erase-failed = Não consegui terminar de apagar seus dados. Para tentar de novo, abra /settings.
upkeep-remove-failed = Não consegui terminar de remover uma pessoa. Ela já está sem acesso. Para tentar de novo, abra /people.
upkeep-erased = Seus dados foram apagados. Restam cópias no histórico deste aplicativo e nos backups feitos até agora.

setup-port = Porta
setup-port-change = Mudar a porta antes (agora { $port })
setup-port-invalid = Informe uma porta de 0 a 65535, como 7420.
setup-port-moves = A página muda para lá na hora; abra-a de novo na porta nova.
setup-port-save = Mudar a porta
setup-port-saved = A página de administração agora está na porta { $port }.
