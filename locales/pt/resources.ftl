resource-add = Adicionar
resource-remove = Remover
resource-empty = Nada ainda.

## Fields

field-on = Sim
field-off = Não
field-none = Nenhum
field-now = Agora: { $value }
field-type-first = Envie em uma mensagem.
field-type = Escreva o novo valor.
field-done = Pronto
field-list-hint = Escreva separando por vírgulas, ou um por linha.
field-not-number = “{ $typed }” não é um número. Escreva algo como 12 ou 0,5.
field-number-ambiguous = “{ $typed }” pode ser milhar ou decimal. Escreva sem separador de milhar, e com mais ou menos de três casas decimais.
field-not-dollars = “{ $typed }” não é um valor em dólares. Escreva algo como 5 ou 0,50.

## Changes

patch-add = Adicionar “{ $title }”
patch-change = Alterar “{ $title }”
patch-remove = Remover “{ $title }”
patch-difference = { $name }: { $before } → { $after }
patch-final = Isto não pode ser desfeito.
patch-confirm = Confirmar
patch-saved = Salvo.
patch-removed = Removido.
patch-open = Abrir
patch-undone = Desfeito.
patch-history = Histórico
patch-no-change = Já está assim.
patch-not-yours = Não cabe a você alterar isso.
patch-unknown-field = Não existe uma configuração chamada { $name }.
patch-stale = Mudou desde que mostrei isto, então não fiz nada. Cancele e peça de novo.
patch-private = Configurações são privadas, então pergunte no nosso chat particular.
