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
