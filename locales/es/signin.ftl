command-admin = Abrir la página de administración: cuentas, código y dispositivos
signin-link = Con este enlace entras. Sirve una vez, durante { $life }:
signin-link-local =
    Solo se abre en la máquina donde se ejecuta Retinue. { $role ->
        [owner] Para usarlo desde un teléfono, elige una dirección en la página o en “retinue setup”.
       *[other] Para usarlo desde un teléfono, pide al propietario que elija una dirección en “retinue setup”.
    }
signin-link-stopped = Retinue no está en marcha. Ejecuta primero “retinue start”.
signin-private-only = Pídeme ese enlace en un chat privado.
signin-revoked = Se cerró la sesión de { $name }.
signin-cli = muestra un enlace de un solo uso a la página de administración, para el propietario
signin-passkey-added = Se añadió la llave de acceso.
signin-passkey-removed = Se quitó la llave de acceso. Elimínala también del dispositivo.
signin-passkey-refused = No se aceptó esa llave de acceso. Inténtalo de nuevo, o envía /admin para recibir un enlace.
