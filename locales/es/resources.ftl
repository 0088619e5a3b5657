resource-add = Añadir
resource-remove = Quitar
resource-empty = Nada todavía.

## Fields

field-on = Sí
field-off = No
field-none = Ninguno
field-now = Ahora: { $value }
field-type-first = Envíalo en un mensaje.
field-type = Escribe el valor nuevo.
field-done = Listo
field-list-hint = Escríbelos separados por comas, o uno por línea.
field-not-number = “{ $typed }” no es un número. Escribe uno como 12 o 0,5.
field-number-ambiguous = “{ $typed }” podrían ser miles o decimales. Escríbelo sin separador de miles, y con más o menos de tres decimales.
field-not-dollars = “{ $typed }” no es un importe en dólares. Escribe uno como 5 o 0,50.

## Changes

patch-add = Añadir “{ $title }”
patch-change = Cambiar “{ $title }”
patch-remove = Quitar “{ $title }”
patch-difference = { $name }: { $before } → { $after }
patch-final = Esto no se puede deshacer.
patch-confirm = Confirmar
patch-saved = Guardado.
patch-removed = Quitado.
patch-open = Abrir
patch-undone = Deshecho.
patch-history = Historial
patch-no-change = Ya está así.
patch-not-yours = No te corresponde cambiar eso.
patch-unknown-field = No hay ningún ajuste llamado { $name }.
patch-stale = Cambió desde que te mostré esto, así que no hice nada. Cancélalo y vuelve a pedirlo.
patch-private = Los ajustes son privados, así que pregúntame por ellos en nuestro chat.
