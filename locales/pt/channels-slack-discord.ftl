channel-file-too-large = Esse arquivo passa de { $megabytes } MB. Envie um menor.
channel-file-gone = Não consegui baixar esse arquivo. Envie de novo.
