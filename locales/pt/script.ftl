## Arquivos

script-file-missing = Não há arquivo em { $file }. Confira o caminho.
script-file-unreadable = Não consigo ler { $file } ({ $cause }). Confira o caminho e as permissões.
script-file-link = { $file } é um link simbólico, e eu não sigo links. Use o arquivo ou a pasta de verdade.
script-file-too-large = { $file } passa de 1 MB. Diminua o arquivo.
script-file-too-deep = { $file } tem mais de { $most } níveis de aninhamento. Simplifique a estrutura.
script-file-not-text = { $file } não é texto UTF-8. Salve como UTF-8.
script-file-not-json = { $file } não é um JSON válido: { $cause }
script-file-not-routine = { $file } não segue o formato de rotina: { $problems }
script-none-found = Não há rotina em { $path }. Indique o arquivo JSON de uma rotina, a pasta dela ou uma pasta com rotinas.
script-id-invalid = “{ $id }” não serve como id de rotina. Use até 64 letras minúsculas, dígitos e hifens, sem hífen no início.

## O manifesto

script-no-trigger = Nada a inicia. Dê a ela um horário, algo para observar ou um webhook.
script-schedule-invalid = “{ $schedule }” não é um horário válido. Escreva cinco campos cron, como 0 7 * * 1-5.
script-watch-capability = Ela não pode observar { $name }. Para observar, use uma capacidade só de leitura que o manifesto declare.
script-watch-key = Falta a chave do que ela observa. Indique o campo que distingue os itens, como id.
script-watch-every = “{ $every }” não é uma duração. Escreva como 10m ou 1h30m.
script-no-capabilities = Ela não declara nenhuma capacidade. Liste o que ela pode usar.
script-capability-unknown = Não conheço a capacidade { $name }. Confira a grafia ou conecte o que a fornece.
script-capability-foreign = Ela precisa de { $name }, e o Retinue não tem capacidades de Apple, Spotify, celular ou widgets. Tire essa parte.
script-capability-needs-host = { $name } precisa só do host, como em { $name }:example.com.
script-capability-takes-no-host = { $name } não leva host. Tire os dois-pontos e o que vem depois.
script-name-invalid = “{ $name }” não serve como nome de julgamento, texto ou ajuste. Use letras, dígitos e sublinhados, sem dígito no início.
script-judgment-empty = O julgamento { $name } não tem pergunta. Escreva uma que se responda com sim ou não.
script-write-length = A instrução do texto { $name } deve ter de 1 a { $most } caracteres.
script-param-twice = Dois ajustes se chamam { $name }. Renomeie um.
script-param-needs-options = O ajuste { $name } é uma escolha sem opções. Liste as opções.

## Ajustes

script-param-missing = O ajuste “{ $name }” está sem valor. Defina um.
script-param-undeclared = A rotina não tem um ajuste chamado { $name }. Tire esse valor.
script-param-invalid =
    “{ $value }” não serve para o ajuste “{ $name }”. Informe { $type ->
       *[text] um texto
        [number] um número
        [boolean] true ou false
        [date] uma data com o ano, como 2027-01-31
        [time] um horário como 18:30
        [email] só o endereço de e-mail
        [select] uma destas opções: { $options }
        [multiselect] uma lista com opções dentre: { $options }
        [location] um lugar com nome, latitude e longitude
        [destinations] uma lista de destinos
    }.

## Execuções

script-threw = O código falhou: { $message }
script-threw-at = O código falhou na linha { $line }: { $message }
script-fault-no-run = O código não tem a função run().
script-fault-time = O código rodou por mais de { $most } segundos, então o interrompi. Ele pode ter um laço sem fim.
script-fault-overall = Ela levou mais de { $most } minutos, então a interrompi.
script-fault-memory = O código precisou de mais de { $most } MB de memória, então o interrompi.
script-fault-stack = O código se aninhou demais, então o interrompi. Uma função pode estar chamando a si mesma sem parar.
script-fault-unsettled = O código espera por uma promise que nunca termina.
script-fault-size = O código passou adiante um valor de mais de { $most } MB, então o interrompi.
script-too-many-calls = Ela fez mais de { $most } chamadas em uma execução, então a interrompi.
script-too-many-texts = Ela pediu mais de { $most } textos em uma execução.
script-state-too-large = Ela tentou guardar mais de { $kb } KB entre execuções.
script-undeclared-call = Ela chamou { $name }, que o manifesto não declara.
script-undeclared-host = Ela tentou acessar { $host } com { $name }, e o manifesto não declara esse host.
script-needs-url = A chamada precisa de um endereço completo, como https://example.com/feed.
script-helper-undeclared = Ela executou a rotina { $id }, que o manifesto não lista em “uses”.
script-helper-missing = Ela usa a rotina { $id }, que não está aqui. Adicione essa primeiro.
script-helper-loop = A rotina { $id } acaba executando a si mesma.
script-helper-depth = Executar { $id } encadearia mais de { $most } rotinas.
script-helper-needs-more = A rotina { $id } precisa de { $capabilities }, que esta não declara.

## Testes

script-no-tests = Ela não tem testes. Adicione pelo menos um.
script-in-test = Teste “{ $test }”: { $problem }
script-expected-count = Chamadas a { $name }: esperava { $expected }, houve { $actual }.
script-expected-call = Esperava { $name } com “{ $text }”, mas não houve chamada.
script-expected-text = Esperava “{ $text }” em { $name }, mas veio “{ $sent }”.
script-unexpected-text = “{ $text }” não deveria estar em { $name }, mas está.
script-expected-state = Esperava que guardasse { $expected } em “{ $key }”, mas guardou { $actual }.

## A linha de comando

script-cli-routines = testa, importa e compila rotinas
script-cli-test = confere o manifesto, os testes e o alcance de uma rotina; não precisa de modelo nem de pasta de dados
script-cli-path = o arquivo JSON ou a pasta de uma rotina, ou uma pasta com rotinas
script-cli-passed = ✓ { $id } passou em { $checks } verificações.
script-cli-failed = ✗ { $id } falhou:
script-cli-no-mcp = Este comando não lê a pasta de dados, por isso não conhece as ferramentas de servidores MCP. Para uma rotina que usa uma delas, rode retinue routines import, que faz as mesmas verificações.
script-cli-total = { $passed } de { $total } rotinas passaram.
