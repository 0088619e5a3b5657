cli-about = Um assistente por chat que transforma o que você pede uma vez em rotinas que rodam sem modelo.
cli-json = mostra o resultado em JSON
cli-start = roda o serviço; em um terminal, também conversa nele
cli-pair = mostra um código de uso único que pareia um chat, por padrão o de quem administra
cli-pair-member = convida um novo membro da casa
cli-pair-guest = convida um novo convidado
cli-folder-busy = Outro Retinue está usando { $home }. Pare-o, ou defina RETINUE_HOME com outra pasta.
cli-newer-data = Os dados em { $home } foram gravados por uma versão mais nova do Retinue. Atualize para abri-los; nada foi alterado.
