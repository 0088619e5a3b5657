## The server

admin-cannot-listen =
    { $code ->
        [EADDRINUSE] La página de administración y los webhooks están desactivados, porque otro programa usa el puerto { $port }. Detenlo o pon otro puerto en RETINUE_PORT, y vuelve a iniciar Retinue.
       *[other] La página de administración y los webhooks están desactivados, porque Retinue no puede escuchar en { $host }, puerto { $port } ({ $code }). Revisa RETINUE_HOST y RETINUE_PORT, y vuelve a iniciarlo.
    } El chat sigue funcionando.
admin-refused =
    { $status ->
        [404] No encontrado
        [403] No permitido
        [429] Demasiado rápido
       *[other] No funcionó
    }
admin-no-page = No hay ninguna página en esta dirección.
admin-wrong-host = Retinue no responde a este nombre. Abre el enlace que da /admin, o pon esta dirección en RETINUE_PUBLIC_URL.
admin-wrong-origin = Otro sitio envió esta solicitud, así que no se cambió nada. Si usas un proxy, pon su dirección en RETINUE_PUBLIC_URL.
admin-stale-form = Este formulario caducó, así que no se cambió nada. Recarga la página e inténtalo de nuevo.
admin-too-fast = Fueron demasiadas solicitudes. Inténtalo de nuevo en un minuto.
admin-too-large = Un formulario admite 1 MB como máximo. Vuelve atrás y acórtalo.
admin-menu = Páginas
admin-skip = Saltar al contenido

## Signing in

admin-sign-in = Entrar
admin-sign-in-as = Vas a entrar como { $name }.
admin-my-device = Este dispositivo es mío: recordarlo 180 días en vez de 30
admin-signed-out = Envía /admin a Retinue en un chat privado y abre el enlace con el que responde.
admin-link-dead = Este enlace ya se usó o caducó. Envía /admin para recibir otro.
admin-some-browser = Un navegador
admin-devices = Dispositivos
admin-this-device = { $name } (este)
admin-device-detail = Último uso: { $used }. Si no se usa, la sesión se cierra el { $until }.
admin-sign-out = Salir
admin-account = Tu acceso
admin-account-lead = Llaves de acceso y dispositivos
admin-passkeys = Llaves de acceso
admin-passkeys-none = Con una llave de acceso entras con tu huella, tu cara o una llave de seguridad, sin enlace.
admin-passkey-add = Añadir llave de acceso
admin-passkey-use = Entrar con llave de acceso
admin-passkey-detail = Funciona en { $host }. Último uso: { $used }.
admin-passkey-failed = El navegador no dio ninguna llave de acceso. Inténtalo de nuevo, o envía /admin para recibir un enlace.
admin-passkey-impossible = Las llaves de acceso solo funcionan en localhost o en una dirección https. Aquí, entra con un enlace de /admin.

## Forms

admin-save = Guardar
admin-check-save = Comprobar y guardar
admin-remove = Quitar
admin-disconnect = Desconectar
admin-more = Más ajustes
admin-go-on = Continuar
admin-field-note =
    { $note ->
        [fixed] Lo fija el entorno, así que no se puede cambiar aquí.
        [saved] Está guardado y nunca se muestra. Déjalo vacío para conservarlo.
       *[optional] Opcional.
    }

## The overview

admin-home = Resumen
admin-home-lead = Esta página guarda lo que no cabe en un chat: claves, accesos y código. Pide todo lo demás por chat.
admin-house = La casa
admin-yours = Lo tuyo
admin-to-do = Pendiente
admin-none-yet = Nada todavía
admin-routine-count =
    { $count ->
        [0] Ninguna todavía
        [one] Una rutina
       *[other] { $count } rutinas
    }
admin-address = Acceso desde teléfonos
admin-address-now =
    { $how ->
        [machine] Los enlaces solo se abren en esta máquina
       *[other] { $address }
    }

## Chats

admin-chats = Chats
admin-your-chats = Tus chats
admin-paired = Tienes un chat vinculado en { $apps }.
admin-paired-none = Aún no has vinculado ningún chat. Conecta una app de chat y envíale un código de vinculación.
admin-pair = Obtener un código
admin-chat-apps = Apps de chat
admin-channel-state =
    { $state ->
        [up] Conectado
        [down] Caído
        [linking] Esperando el escaneo
        [connecting] Conectando
       *[off] Sin configurar
    }
admin-status = Estado
admin-set-up = Configuración
admin-last-error = Último error, { $time }: { $reason }
admin-webhook = Su webhook es
admin-qr = El código QR que vincula tu teléfono
admin-invite = Invitar a alguien
admin-invite-member = Un miembro, con sus propias rutinas y aprobaciones
admin-invite-guest = Un invitado, cuyos cambios esperan tu aprobación
admin-invite-button = Obtener invitación

## Models

admin-models = Modelos
admin-models-none = Todavía no hay modelo. Los comandos, los recordatorios y las rutinas listas funcionan sin él.
admin-providers = Proveedores
admin-helpers = Jueces y búsqueda (opcional)
admin-limits = Límites
admin-limits-lead = El límite diario, y los hosts privados a los que se puede llegar
admin-model-main = En uso
admin-model-ready = Configurado
admin-model-use = Usar como modelo principal
admin-model-forget = Eliminar la clave
admin-test = Probar
admin-test-save = Probar y guardar
admin-test-cost = Una prueba es una llamada corta, que cuenta en /costs.

## Accounts

admin-accounts = Cuentas
admin-accounts-of = Cuentas de { $name }
admin-accounts-lead = Las claves se guardan cifradas. No las ve ningún modelo, ningún chat ni nadie más.
admin-accounts-none = No hay ningún tipo de cuenta que conectar.
admin-accounts-others = Cuentas que gestionas
admin-connected = Conectada
admin-oauth =
    { $only ->
        [true] Inicia sesión en el servicio
       *[false] O inicia sesión en el servicio
    }
admin-oauth-start = Ir a iniciar sesión
admin-oauth-configure = Configurar para la casa
admin-oauth-redirect = Registra esta dirección de redirección en el servicio:
admin-oauth-unready = El propietario debe configurar antes este servicio, en esta misma página.
admin-oauth-leaving = Vamos al inicio de sesión del servicio
admin-oauth-elsewhere = El servicio te devolverá a { $address }. Envía /admin y empieza desde el enlace que te dé.
admin-oauth-stale = Este inicio de sesión no empezó en este navegador, o ya terminó. Empieza de nuevo desde Cuentas.
admin-oauth-declined = El servicio no dio acceso, así que no se conectó nada. Empieza de nuevo desde Cuentas.
