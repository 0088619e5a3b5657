account-mail-steps =
    Introduce tu dirección y una contraseña de aplicación, que se crea en los ajustes de seguridad de tu proveedor. En Gmail, es myaccount.google.com/apppasswords.
    Los servidores de los grandes proveedores ya se conocen. Para otro, introdúcelos también.
field-mail-address = Dirección de correo
field-mail-password = Contraseña de aplicación
field-mail-name = Tu nombre, como lo ven los destinatarios
field-mail-user = Usuario, si no es la dirección
field-mail-imap_server = Servidor IMAP, como host o host:puerto
field-mail-smtp_server = Servidor SMTP, como host o host:puerto
mail-destination = Correo a { $address }
mail-no-password = La cuenta de correo no tiene contraseña. Introduce una contraseña de aplicación, o inicia sesión con Google.
mail-microsoft = Microsoft no deja entrar a programas con contraseña. Reenvía ese correo a otro proveedor y conecta esa cuenta.
mail-bad-password = { $host } rechazó la dirección o la contraseña. Crea otra contraseña de aplicación y vuelve a conectar la cuenta de correo en /admin.
mail-insecure = No pude conectar de forma segura con { $host }, así que no se envió la contraseña. Revisa el nombre, el puerto y el certificado del servidor.
mail-busy = { $host } está ocupado ({ $reason }). Inténtalo más tarde.
mail-refused = { $host } lo rechazó ({ $reason }). Revisa lo que se pidió e inténtalo de nuevo.
mail-declined = { $host } no quiso hacerlo. Prueba en tu app de correo.
mail-gone = Ese mensaje ya no está en el buzón. Vuelve a buscarlo.
mail-draft-gone = Ese borrador ya se envió, se cambió o se eliminó. Mira en tu app de correo.
mail-no-labels = { $host } no guarda etiquetas. Usa “starred”, o archiva el mensaje.
mail-bad-term = No puedo buscar “{ $term }” en este buzón. Quítalo, o escríbelo como after:2027/01/31, newer_than:2d o is:unread.
mail-long-query = Esa búsqueda tiene más de { $most } caracteres. Acórtala.
mail-too-broad = Esa búsqueda recorrería demasiado correo. Acótala por fecha, remitente o asunto.
mail-bad-address = “{ $address }” no es una dirección de correo. Escríbela como ana@example.com, con comas si son varias.
mail-many-recipients = Un correo puede ir como máximo a { $most } personas. Envíalo por partes.
mail-partly-sent = El correo se envió a { $taken }, pero el servidor rechazó { $refused }. Revisa cómo está escrito, y reenvíalo solo a quien falta.
mail-no-list = Ese mensaje no ofrece forma de darse de baja. Muévelo a la papelera.
mail-unsubscribe-page = De esa lista solo puedes darte de baja en su página: { $link }

## A send that is held for ten minutes

mail-held = Este correo sale el { $time }
mail-held-cancel = Cancelar
mail-held-cancelled = Cancelado. El correo no se envió.
mail-held-sent = Enviado
mail-held-failed = Falló el envío de este correo
mail-held-unknown = No sé si este correo salió, y no voy a repetirlo a ciegas. Pregunta a su destinatario antes de volver a enviarlo.
mail-held-too-late = Ese correo ya salió, así que no se puede cancelar.

## Gmail’s push

account-pubsub = Push de Gmail
account-pubsub-steps =
    1. En el proyecto de Google Cloud de tu inicio de sesión, activa las API de Gmail y Pub/Sub.
    2. Crea un tema y deja que gmail-api-push@system.gserviceaccount.com publique en él.
    3. Crea una suscripción de extracción (pull) al tema, y una cuenta de servicio con el rol Suscriptor de Pub/Sub.
field-pubsub-topic = Tema, como projects/…/topics/…
field-pubsub-subscription = Suscripción, como projects/…/subscriptions/…
field-pubsub-key = La clave JSON de la cuenta de servicio
pubsub-bad-key = Esa no es la clave de una cuenta de servicio. Pega entero el archivo JSON que te dio Google.
pubsub-no-access = La cuenta de servicio no puede leer esa suscripción. Revisa su nombre y dale a la cuenta el rol Suscriptor de Pub/Sub.
