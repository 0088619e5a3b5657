command-remember = Guardar un dato
command-memory = Ver o buscar lo que recuerdo
action-memory-note = tomar una nota para tu memoria
action-memory-search = buscar en tu memoria
purpose-memory = Memoria
switch-learn-preferences = Aprender mis preferencias

## Facts

memory-title = Memoria
memory-hint = Para buscar, envía /memory y unas palabras.
memory-empty = Aún no hay nada. Envía /remember y un dato, como “/remember tengo alergia a las nueces”.
memory-ask = ¿Qué debo recordar? Envíalo en una frase.
memory-too-long = Un dato puede tener como máximo { $most } caracteres. Envíalo en partes más cortas.
memory-too-many-notes = Una tarea puede dejar como máximo { $most } notas. Guarda el resto con /remember.
memory-too-many-waiting = Hay demasiadas notas por confirmar. Revisa algunas en /lessons primero.
memory-not-yours = Solo quien compartió ese dato puede cambiarlo. Pídeselo.
memory-confirm-first = Ese dato no está confirmado. Confírmalo primero.
memory-mark-learned = aprendido
memory-mark-unconfirmed = sin confirmar
memory-mark-household = de la casa
memory-mark-preference = en cada respuesta
memory-shared-by = { $name } lo compartió con la casa.
memory-from = De:
memory-open = Abrir
memory-review = Revisar
memory-confirm = Confirmar
memory-forget = Olvidar
memory-share = Compartir con la casa
memory-unshare = No compartir
memory-pin = Usar siempre
memory-unpin = Usar si es relevante
memory-kept = Lo recordaré: { $text }
memory-known = Eso ya lo sé: { $text }
memory-noted = Anotado, sin confirmar: { $text }
memory-confirmed = Confirmado: { $text }
memory-edited = Cambiado a: { $text }
memory-forgot = Olvidado: { $text }
memory-shared = Compartido con la casa: { $text }
memory-unshared = Privado de nuevo: { $text }
memory-pinned = Se usa en cada respuesta: { $text }
memory-unpinned = Se usa si es relevante: { $text }

## Search

memory-conversations = Conversaciones anteriores
memory-in-file = En un archivo: { $words }
memory-no-match = No encontré nada. Prueba con otras palabras.
memory-words-only = Solo busqué por las palabras, porque falló la búsqueda por significado. { $reason }

## Sources

memory-manage = Gestionar memoria
memory-sources = Fuentes
memory-source-conversation = Conversación del { $day }
memory-source-task = Tarea: { $label }
memory-source-routine = Rutina: { $label }
memory-source-job = Encargo del { $time }
memory-source-email = Correo de { $label }
memory-source-import = Importación del { $time }
memory-source-typed = Escrito por ti
memory-source-learned = Aprendido de lo que pediste y decidiste
memory-source-count = { $name } ({ $count })
memory-subject = Asunto: { $subject }
memory-purge = Eliminar todo lo de esta fuente
memory-purge-ask =
    { $count ->
        [one] Se eliminaría este dato, aunque tenga otras fuentes:
       *[other] Se eliminarían estos { $count } datos, incluso los que tengan otras fuentes:
    }
memory-purge-changed = La lista cambió, así que no eliminé nada. Ahora tiene { $count }:
memory-purge-yes =
    { $count ->
        [one] Eliminarlo
       *[other] Eliminar los { $count }
    }
memory-purged =
    { $count ->
        [one] Se eliminó un dato ({ $name })
       *[other] Se eliminaron { $count } datos ({ $name })
    }

## Import

memory-import = Importar lista
memory-import-ask = Envía la lista, con un dato por línea. Los guardo como confirmados, así que deja fuera los que dudes.
memory-import-long = La línea { $line } tiene más de { $most } caracteres, así que no importé nada. Divídela y vuelve a enviar la lista.
memory-import-many = La lista tiene más de { $most } datos, así que no importé nada. Envíala por partes.
memory-imported-list = Se importó una lista
memory-imported =
    { $count ->
        [one] Importé un dato.
       *[other] Importé { $count } datos.
    }

## History and merging

memory-history = Historial
memory-go-back = Volver aquí
memory-revision-hint = Volver deshace todos los cambios posteriores. Deshacer solo revierte este.
memory-added = Añadido: { $text }
memory-reworded = “{ $before }” pasó a ser “{ $after }”
memory-organize = Organizar
memory-organizing = Buscando datos que digan lo mismo.
memory-tidy = No encontré nada que unir.
memory-more-tonight = Miraré el resto esta noche.
memory-merged =
    { $count ->
        [one] Se unió un dato repetido
       *[other] Se unieron { $count } datos repetidos
    }
memory-merged-into = “{ $dropped }” se unió a “{ $kept }”

## Learned preferences

memory-learned =
    { $count ->
        [one] Aprendí una preferencia
       *[other] Aprendí { $count } preferencias
    }
memory-sign-deny = No me dejaste { $what }.
memory-sign-always = Siempre me dejas { $what }.
memory-sign-took = Aceptaste la sugerencia “{ $what }”.
memory-sign-declined = Rechazaste la sugerencia “{ $what }”.
