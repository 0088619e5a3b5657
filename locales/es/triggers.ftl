## Watches

watch-every = Cada { $interval } va a { $what }, y se ejecuta si hay algo nuevo.
watch-checked = Última consulta: { $time }.
watch-last-error = Su última consulta falló: { $error }
watch-failing = “{ $name }” no puede buscar novedades. Seguiré intentándolo, y recuerda lo que ya vio. { $error }
watch-open = Abrir
watch-not-a-list = Lo que leyó no es una lista. Si sigue así, vuelve a pedirme la rutina.

## Push

push-connecting = Se está conectando, para enterarse al instante.
push-up = Se entera al instante.
push-up-until = Se entera al instante, hasta el { $time }.
push-down = Ahora mismo no se entera al instante, así que sigue consultando. { $reason }
push-ended = La conexión terminó, y volveré a intentarla en la próxima consulta.
push-no-account = Ninguna de tus cuentas puede avisar al instante. Conecta una con /admin.
push-no-channel = Para eso, { $channel } debe estar conectado, y tu chat, vinculado allí.

## Webhooks

webhook-address = Se ejecuta cuando se llama a esta dirección. Cualquiera que la tenga puede hacerlo:
webhook-local = Eso solo funciona en esta máquina. El propietario puede poner una dirección pública con /admin.
webhook-replace = Nueva dirección
webhook-replace-sure = ¿Dar a “{ $name }” una dirección nueva? La anterior deja de funcionar de inmediato.
webhook-replace-yes = Sí, cambiarla
