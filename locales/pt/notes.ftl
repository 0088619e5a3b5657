note-memory = Memória
note-memory-of =
    { $memory ->
        [member] Notas dos agentes
        [task] Notas das tarefas
       *[company] Notas da empresa
    }
note-kind =
    { $kind ->
        [decision] Decisão
        [lesson] Lição
        [standup] Standup
        [report] Relatório
        [minutes] Ata
        [work] Trabalho
       *[fact] Fato
    }
note-none = Nenhuma nota aqui.
note-search = Buscar
note-search-ask = Que palavras devo procurar?
note-add = Adicionar uma nota
note-add-ask = O que a empresa deve lembrar?
note-added = Guardado na memória da empresa.
note-forget = Esquecer
note-forget-ask = Esquecer “{ $title }” de vez?
note-forgotten = Esqueci “{ $title }”.
note-waiting = Aguardando aprovação: { $count }
note-waiting-title = Nenhum membro lê estas notas até serem guardadas.
note-proposed-title = Guardar esta nota? { $title }
note-proposed =
    { $memory ->
        [member] { $name }, de { $company }, escreveu para a própria memória:
        [task] { $name }, de { $company }, escreveu para a tarefa:
       *[company] { $name } escreveu para todos em { $company }:
    }
note-keep = Guardar
note-discard = Descartar
note-memory-off = Agentes não escrevem nessa memória nesta empresa. Continue sem a nota.
note-no-task = Este trabalho não tem tarefa. Guarde a nota na sua memória ou na da empresa.
resource-company-memory = Como a memória é escrita
note-write = Os agentes escrevem nela
note-write-way =
    { $way ->
        [decide] Após uma decisão
        [off] Nunca
       *[free] Livremente
    }
note-decider = Quem decide
note-auto = Guardar uma nota após cada trabalho
