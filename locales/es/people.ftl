command-people = Las personas de la casa
resource-person = Personas
people-role = Rol
people-role-owner = Propietario
people-role-member = Miembro
people-role-guest = Invitado
people-responsible = Responsable
people-models = Modelos
people-models-all = Todos los de la casa
people-limit = Límite diario
people-limit-house = El de la casa
people-limit-reached = Hoy se alcanzó el límite.
people-limited = Hoy alcanzaron su límite: { $names }
people-limit-above-house = El límite de una persona no puede superar el de la casa, que es de { $limit } al día. Eso se cambia en /settings.
people-model-not-house = { $name } no es uno de los modelos de la casa. Añádelo primero en /settings.
people-own-name = Cada persona cambia su propio nombre, en /settings.
people-role-fixed = Un invitado puede pasar a ser miembro, pero ningún otro rol puede cambiar: los cambios de un invitado se muestran a otra persona. Quita a la persona y vuelve a invitarla.
people-responsible-guest = Un invitado no puede responder por nadie. Elige a un miembro o al propietario.
people-answers-for-you = Desde ahora, tus cambios esperan la aprobación de { $name }, que ve cuáles son.
people-owner-stays = No se puede quitar al propietario.
people-remove-warning = { $name } pierde el acceso de inmediato, y se eliminan sus conversaciones, memoria, rutinas y cuentas. Sus invitados pasan al propietario.

## Invites

people-invite-member = Añadir miembro
people-invite-guest = Añadir invitado
people-invite-member-name = ¿Cómo se llama? Un miembro tiene su propia memoria, cuentas y rutinas, que tú no puedes ver.
people-invite-guest-name = ¿Cómo se llama? Un invitado solo puede pedir, y sus cambios esperan la aprobación de otra persona.
people-invite-responsible = ¿Quién responde por los cambios que pida { $name }?
people-invite-namesake = Aquí ya hay alguien que se llama { $name }, y este código trae a otra persona. Cada uno vincula sus otros canales en /settings.

## A person's channels

people-channels = Mis canales
people-usual = habitual
people-link = Vincular otro canal
people-recovery = Código de recuperación
people-recovery-how = Guarda esto en un lugar seguro, fuera de este chat, y elimina este mensaje. Si pierdes todos tus canales, envíaselo a Retinue desde uno nuevo. Sirve una vez, reemplaza cualquier código de recuperación anterior, y quien lo tenga puede entrar como tú.
people-recovered = Tu código de recuperación se acaba de usar en { $channel }. Si no fuiste tú, desvincúlalo ahora.
people-unlink = Desvincular { $channel }
people-unlink-sure = ¿Desvincular { $channel }? Dejaré de responder allí y olvidaré esa conversación. Tu memoria y tus rutinas se conservan.
people-unlink-yes = Sí, desvincular
people-unlink-last = Es tu único canal. Vincula otro primero.
people-unlinked = { $channel } está desvinculado.

## Groups

command-group = Dejarme responder en un grupo
group-how = Añádeme a un grupo y mencióname allí con /group. Solo respondo a las personas de la casa, solo cuando me mencionan o me responden, y nunca con nada privado.
group-enabled = Estoy activo en este grupo. Respondo a las personas de la casa cuando me mencionan o me responden, y dejo lo privado para los chats privados. “/group off” me desactiva aquí.
group-disable = Desactivar en { $name }
group-disabled = Ya no respondo en { $name }, y olvidé esa conversación.
group-untitled = Un grupo
group-routines-private = Las rutinas son privadas, así que pídemelo en nuestro chat, o usa /run.
group-answered-privately = { $name }, te respondí en nuestro chat.

## Destinations

destination-gone = (Uno de los destinos de esto ya no existe, así que lo recibes aquí. Elige otro en los ajustes de la rutina.)
outage-down = { $name } no funciona. { $reason }
outage-over = { $name } no funcionó desde el { $since } hasta ahora. Lo que estaba en espera va en camino.
account-telegram-bot = Bot extra de Telegram
bots-title = Bots extra
bots-how = Un bot extra envía los mensajes de tus rutinas a un chat, como un grupo familiar, y no responde a nadie. Créalo con @BotFather e introduce su token en /admin, nunca en un chat.
bots-write-to-it = Envía un mensaje a “{ $name }”, o añádelo a un grupo y menciónalo allí. Luego elige Detectar chat.
bots-detect = Detectar chat
bots-nothing-yet = Nadie le ha escrito todavía.
bots-which = Le escribieron estos: los grupos, por su nombre, y las personas, por lo que dijeron. ¿A cuál debe enviar?
bots-hello = Aquí llegarán los mensajes de Retinue.
bots-sends-to = “{ $name }” envía a { $chat }. Puedes elegirlo como destino de una rutina.
bots-change = Cambiar chat
bots-remove-sure = ¿Quitar “{ $name }” y eliminar su token?
bots-remove-yes = Sí, quitar
bots-removed = Se quitó “{ $name }”.
bots-too-many = Tienes { $most } bots extra, que es el máximo. Quita uno primero en /settings.
bots-token-taken = Ese bot ya se usa aquí. Crea otro con @BotFather.
