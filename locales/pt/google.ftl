google-no-client = O login com o Google não está configurado. O dono informa uma vez o ID e a chave secreta do cliente, em /admin.
google-bad-client = O Google recusou o ID ou a chave secreta do cliente desta casa. O dono pode informar outros em /admin.
google-sign-in-failed = O Google não concluiu o login. Comece de novo.
google-not-granted = O acesso necessário ficou desmarcado. Entre de novo e marque todas as caixas.
google-expired = O login do Google para { $account } expirou ou foi revogado. Conecte de novo em /admin. Se isso acontece toda semana, o dono deve publicar o app no Google Cloud.
google-refused = O Google recusou: { $reason } Confira o pedido e se a conta tem acesso.

## Sheets

account-sheets-steps = Entre com a conta do Google que abre suas planilhas.
sheets-bad-address = Isso não é o endereço de uma planilha. Copie-o do navegador com a planilha aberta.
sheets-no-tab = Essa aba não está mais na planilha. Copie o endereço dela de novo.
sheets-rows-changed = Não encontro essas linhas como as deixei, então não removi nada. Apague-as na planilha.
