assistant = Retinue
owner-name = Propietario
more = Más
back = Atrás
cancel = Cancelar
undo = Deshacer
field = { $name }: { $value }

## Errors

error-unexpected = Algo salió mal de mi lado. Inténtalo de nuevo; si sigue pasando, los detalles están en el registro del servicio.
error-invalid = Eso no encaja: { $problems }
error-gone = No lo encuentro. Puede que se haya quitado.
only-owner = Solo el propietario de la casa puede hacer eso. Pídeselo.
only-members = Los invitados no pueden hacer eso. Pídeselo a un miembro de la casa.
config-invalid = El ajuste { $name } no se puede usar: { $problem }. Corrígelo e inténtalo de nuevo.
vault-wrong-key = La bóveda no se abre con esta clave. Repón el vault.key de la carpeta de datos, o pon en RETINUE_VAULT_KEY la clave con la que se creó.
account-missing = Eso necesita una cuenta de { $account }, y no hay ninguna conectada. Conecta una con /admin.
account-unknown = No conozco cuentas del tipo “{ $kind }”. Los tipos son { $kinds }.

## Spending

purse-house = El límite de la casa
purse-person = Tu límite
limit-day = { $name }, de { $limit } al día, no alcanza para esto. Se renueva a medianoche, y los comandos siguen funcionando. { $whose ->
    [house] El propietario puede subirlo en /settings.
    [person] El propietario puede subirlo en /people.
   *[other] Se puede subir en /companies.
  }
limit-month = { $name }, de { $limit } al mes, no alcanza para esto. Súbelo, o espera al mes que viene.
limit-run = Este trabajo llegó a su presupuesto de { $limit }, así que se detuvo.

## Models

model-none = No hay ningún modelo configurado, así que solo puedo seguir comandos (/help los muestra). El propietario puede añadir uno en /admin, o con “retinue setup” en la máquina.
letter-secret-gone = Un mensaje con un código o un enlace no llegó, y no guardo copia. Pide uno nuevo.
model-unknown = No conozco el modelo “{ $name }”. Escríbelo como proveedor/modelo; los proveedores son { $providers }.
model-not-allowed = { $name } no está entre los modelos que puedes usar. Elige uno de los tuyos, o pídeselo al propietario.
model-garbled = La respuesta del modelo no tuvo sentido, dos veces. Inténtalo de nuevo, o elige un modelo más potente en /settings.

## Decisions

decision-answered = ✓ { $option }
decision-expired = Caducó sin respuesta.
decision-replaced = La reemplazó una más reciente.
decision-withdrawn = Ya no hace falta.
decision-outcome = { $title } — { $outcome }
decision-asked-elsewhere = Eso necesita un sí, así que se lo pregunté a { $name } en privado.
decision-closed = Eso ya no está pendiente, así que no se hizo nada. /needs muestra lo que sí.

## The gate

action-unavailable = { $name } no está disponible aquí.
replay-diverged = El trabajo tomó otro camino al reanudarse, así que lo detuve. Vuelve a iniciarlo.
rule-blocked = Una regla lo prohíbe: “{ $rule }”. Mira /rules.
rule-blocked-privately = Una regla lo prohíbe. Mira /rules.
approval-title = { $asker } quiere { $what }
approve-once = Aprobar una vez
approve-always = Siempre en esta rutina
approve-deny = Denegar
approval-denied = Fue denegado.
approval-lapsed = No se aprobó a tiempo.
cause-preset = Pregunto porque esto no se puede deshacer.
cause-permit = Lo permitiste para esta rutina.
cause-rule = Pregunto por la regla “{ $rule }”.
cause-company = Pregunto por la regla de la empresa “{ $rule }”.
cause-level = Pregunto por los niveles de decisión de la empresa.
cause-always = Esto siempre lo decide una persona.
cause-guest = Los cambios de un invitado esperan tu aprobación.
cause-host = Nunca he visitado { $host } por ti, así que pregunto esta vez.
unknown-title = No sé si { $asker } logró { $what }
unknown-advice = No llegó respuesta, y no voy a repetirlo a ciegas. Compruébalo y dime, por favor.
unknown-happened = Sí se hizo
unknown-again = Repetirlo
unknown-leave = Dejarlo
unknown-left = No se sabe su resultado, y se dejó así.
undo-impossible = Eso no se puede deshacer, o ya se deshizo.

## History

revision-undone = Se deshizo: { $change }
revision-went-back = Se volvió al { $time }
