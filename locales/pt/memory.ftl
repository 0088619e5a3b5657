command-remember = Guardar um fato
command-memory = Ver ou buscar o que eu lembro
action-memory-note = fazer uma anotação na sua memória
action-memory-search = buscar na sua memória
purpose-memory = Memória
switch-learn-preferences = Aprender minhas preferências

memory-title = Memória
memory-hint = Envie /memory e algumas palavras para buscar.
memory-empty = Nada aqui ainda. Envie /remember e um fato, como “/remember tenho alergia a amendoim”.
memory-ask = O que devo lembrar? Envie em uma frase.
memory-too-long = Um fato pode ter no máximo { $most } caracteres. Envie em partes menores.
memory-too-many-notes = Uma tarefa pode deixar no máximo { $most } anotações. Guarde o resto com /remember.
memory-too-many-waiting = Há anotações demais esperando confirmação. Revise algumas em /lessons primeiro.
memory-not-yours = Só quem compartilhou esse fato pode alterá-lo. Peça a essa pessoa.
memory-confirm-first = Esse fato não está confirmado. Confirme-o primeiro.
memory-mark-learned = aprendido
memory-mark-unconfirmed = não confirmado
memory-mark-household = da casa
memory-mark-preference = em toda resposta
memory-shared-by = Compartilhado com a casa por { $name }.
memory-from = Origem:
memory-open = Abrir
memory-review = Revisar
memory-confirm = Confirmar
memory-forget = Esquecer
memory-share = Dividir com a casa
memory-unshare = Tornar privado
memory-pin = Usar sempre
memory-unpin = Usar se relevante
memory-kept = Guardei: { $text }
memory-known = Isso eu já sei: { $text }
memory-noted = Anotado, não confirmado: { $text }
memory-confirmed = Confirmado: { $text }
memory-edited = Alterado para: { $text }
memory-forgot = Esqueci: { $text }
memory-shared = Compartilhado com a casa: { $text }
memory-unshared = Privado de novo: { $text }
memory-pinned = Usado em toda resposta: { $text }
memory-unpinned = Usado quando relevante: { $text }

memory-conversations = Conversas anteriores
memory-in-file = Em um arquivo: { $words }
memory-no-match = Não achei nada. Tente outras palavras.
memory-words-only = Comparei só as palavras, porque a busca por significado falhou. { $reason }

memory-manage = Gerenciar memória
memory-sources = Origens
memory-source-conversation = Conversa de { $day }
memory-source-task = Tarefa: { $label }
memory-source-routine = Rotina: { $label }
memory-source-job = Trabalho de { $time }
memory-source-email = E-mail de { $label }
memory-source-import = Importação de { $time }
memory-source-typed = Digitado por você
memory-source-learned = Aprendido do que você pediu e decidiu
memory-source-count = { $name } ({ $count })
memory-subject = Assunto: { $subject }
memory-purge = Apagar tudo desta origem
memory-purge-ask =
    { $count ->
        [one] Este fato seria apagado, mesmo que tenha outras origens:
       *[other] Estes { $count } fatos seriam apagados, mesmo os que têm outras origens:
    }
memory-purge-changed = A lista mudou, então não apaguei nada. Agora ela tem { $count }:
memory-purge-yes =
    { $count ->
        [one] Apagar
       *[other] Apagar os { $count }
    }
memory-purged =
    { $count ->
        [one] Apaguei um fato ({ $name })
       *[other] Apaguei { $count } fatos ({ $name })
    }

memory-import = Importar uma lista
memory-import-ask = Envie a lista, um fato por linha. Eu os guardo como confirmados, então deixe de fora os duvidosos.
memory-import-long = A linha { $line } tem mais de { $most } caracteres, então não importei nada. Divida-a e envie a lista de novo.
memory-import-many = A lista tem mais de { $most } fatos, então não importei nada. Envie em partes.
memory-imported-list = Importei uma lista
memory-imported =
    { $count ->
        [one] Importei um fato.
       *[other] Importei { $count } fatos.
    }

memory-history = Histórico
memory-go-back = Voltar a este ponto
memory-revision-hint = Voltar desfaz todas as mudanças posteriores. Desfazer reverte só esta.
memory-added = Adicionado: { $text }
memory-reworded = “{ $before }” virou “{ $after }”
memory-organize = Organizar
memory-organizing = Procurando fatos que dizem a mesma coisa.
memory-tidy = Não achei nada para juntar.
memory-more-tonight = Vejo o resto hoje à noite.
memory-merged =
    { $count ->
        [one] Juntei um fato repetido
       *[other] Juntei { $count } fatos repetidos
    }
memory-merged-into = “{ $dropped }” foi para “{ $kept }”

memory-learned =
    { $count ->
        [one] Aprendi uma preferência
       *[other] Aprendi { $count } preferências
    }
memory-sign-deny = Você não me deixou { $what }.
memory-sign-always = Você sempre me deixa { $what }.
memory-sign-took = Você aceitou a sugestão “{ $what }”.
memory-sign-declined = Você recusou a sugestão “{ $what }”.
