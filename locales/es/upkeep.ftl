storage-full = El disco está lleno, así que no puedo guardar nada. Lo ya guardado no se pierde. Libera espacio en la máquina donde se ejecuta Retinue, y seguiré por mi cuenta.
storage-unwritable = No puedo escribir en la carpeta de datos. Comprueba que su disco tenga espacio, esté conectado y no sea de solo lectura, y que la carpeta sea del usuario que ejecuta Retinue.
storage-damaged = La base de datos está dañada. No he eliminado nada. Detén Retinue y ejecuta “retinue restore” con tu última copia de seguridad; el archivo dañado se guarda aparte.

folder-no-binding = SQLite no está compilado para esta versión de Node. Donde instalaste Retinue, ejecuta “npm rebuild better-sqlite3”. Con npm 12, ejecuta antes “npm install-scripts approve better-sqlite3”.
folder-no-access = No puedo usar { $path } ({ $code }). Revisa la ruta, y que este usuario pueda leer y escribir allí.
folder-key-missing = La base de datos contiene secretos, pero falta { $file }. Reponlo, define RETINUE_VAULT_KEY o restaura una copia de seguridad. Si la clave se perdió para siempre, ejecuta “retinue doctor --forget-secrets” y vuelve a introducirlos.
folder-upgrade-failed = La actualización de la base de datos falló en “{ $migration }”: { $reason }. No se cambió nada, así que la versión anterior de Retinue aún la abre.
folder-restore-unfinished = Una restauración quedó a medias. Vuelve a ejecutar “retinue restore”.
folder-secrets-fine = No hay ningún secreto inaccesible, así que no se eliminó ninguno.
folder-secrets-forgotten = Secretos y ajustes eliminados: { $count }. Ejecuta “retinue setup”, y pide a todos que vuelvan a conectar sus cuentas.

backup-cli = escribe una copia cifrada de todos los datos, secretos incluidos
backup-cli-file = la copia de seguridad; su contraseña se pregunta, o se lee de RETINUE_BACKUP_PASSPHRASE
backup-cli-yes = reemplaza el archivo si existe
backup-passphrase = La contraseña de la copia
backup-passphrase-again = Repítela
backup-passphrases-differ = Las dos contraseñas no coinciden. Inténtalo de nuevo.
backup-no-passphrase = Define RETINUE_BACKUP_PASSPHRASE, o ejecuta esto en una terminal para escribir la contraseña.
backup-needs-yes = { $question } No se cambió nada. Añade --yes para reemplazarlo.
backup-replace = Reemplazar
backup-unchanged = No se cambió nada.
backup-exists = { $file } ya existe.
backup-own-file = { $file } es parte de los datos. Ponle otro nombre a la copia.
backup-not-file = { $file } no es un archivo. Indica el nombre de la copia.
backup-no-folder = No existe la carpeta { $folder }. Créala, o indica otra.
backup-nothing = No hay datos en { $home }. Pon en RETINUE_HOME la carpeta que usa Retinue.
backup-under-way = Se está haciendo otra copia. Espera a que termine.
backup-changed = Un archivo cambió mientras se copiaba, así que no se hizo la copia de seguridad. Inténtalo de nuevo.
backup-done = Copia guardada en { $file } ({ $megabytes } MB). Guarda bien la contraseña: sin ella no se abre.

restore-cli = comprueba una copia de seguridad y la pone en lugar de los datos
restore-cli-yes = reemplaza los datos que haya, que se guardan aparte
restore-no-file = No existe el archivo { $file }. Revisa su nombre.
restore-not-backup = Eso no es una copia de Retinue. Indica un archivo hecho con “retinue backup”. No se cambió nada.
restore-wrong-passphrase = Esa contraseña no abre esta copia. Inténtalo de nuevo. No se cambió nada.
restore-damaged = Esta copia está incompleta o dañada. Vuelve a copiarla, o usa otra. No se cambió nada.
restore-newer = Esta copia la hizo una versión posterior de Retinue. Actualiza para restaurarla. No se cambió nada.
restore-other-key = RETINUE_VAULT_KEY no es la clave de esta copia. Quítala, aquí y en el servicio: la copia trae la suya. No se cambió nada.
restore-running = Retinue está en marcha con esta carpeta de datos. Detenlo y luego restaura.
restore-over-data = { $home } contiene datos, que se guardarían aparte.
restore-done = Restaurado en { $home }. Inicia Retinue cuando quieras.
restore-aside = Lo que había está ahora en { $aside }. Elimínalo cuando ya no lo necesites.

doctor-cli = comprueba la configuración y dice cómo corregir cada fallo
doctor-cli-forget = elimina los secretos cuya clave de bóveda se perdió para siempre
doctor-data = Los datos de { $home } están en buen estado.
doctor-space = Quedan { $megabytes } MB libres en su disco.
doctor-space-low = Solo quedan { $megabytes } MB libres en el disco de la carpeta de datos. Libera espacio.
doctor-unchecked = No se pudieron comprobar los ajustes. { $reason }
doctor-running = El servicio está en marcha.
doctor-stopped = El servicio no está en marcha. Inícialo con “retinue start”.
doctor-model = El modelo es { $model }. No se le hizo ninguna llamada.
doctor-no-model = No hay ningún modelo configurado. Ejecuta “retinue setup”, o define RETINUE_MODEL.
doctor-model-lacks = { $model } necesita { $setting }. Ejecuta “retinue setup”, o defínelo.
doctor-limit = La casa puede gastar { $limit } al día.
doctor-page = La página de administración está en { $address }
doctor-channel =
    { $name } { $state ->
        [up] está conectado.
        [connecting] se está conectando.
       *[stopped] está configurado.
    }
doctor-channel-lacks = { $name } también necesita { $settings }. Ejecuta “retinue setup” para terminar.
doctor-channel-down = { $name } no funciona. { $reason } Si sus ajustes están mal, ejecuta “retinue setup”.
doctor-channel-linking = { $name } espera a que se escanee su código. Ejecuta “retinue setup” para verlo.
doctor-paired = El propietario está vinculado en una app de chat.
doctor-unpaired = El propietario aún no está en ninguna app de chat. Añade una con “retinue setup” y luego ejecuta “retinue pair”.
doctor-program =
    { $name ->
        [git] Instala git para guardar rutinas en un repositorio, y para los agentes que programan.
        [ffmpeg] Instala ffmpeg para los mensajes de voz y los videos.
        [espeak] Instala espeak-ng para tener mensajes de voz sin un servicio de voz.
       *[chromium] Instala Chromium para los agentes que usan un navegador.
    }
doctor-faults =
    { $faults ->
        [0] Sin fallos.
        [one] 1 fallo por corregir.
       *[other] { $faults } fallos por corregir.
    }

service-cli = mantiene Retinue en marcha en segundo plano
service-cli-install = escribe la unidad de systemd o el agente de launchd de este usuario
service-cli-for = el gestor de servicios, si no es el de este sistema
service-cli-log-file = escribe el registro en retinue.log, en la carpeta de datos
service-unsupported = Este sistema no tiene systemd ni launchd. Haz que su gestor de servicios ejecute “retinue start --log-file”.
service-odd-path = Una ruta contiene un salto de línea u otro carácter de control. Cámbiale el nombre e inténtalo de nuevo.
service-written = Se escribió { $file }. Para iniciarlo ahora y mantenerlo en marcha:
service-left-out = El servicio no verá lo que define esta shell: { $names }. Ejecuta “retinue setup” sin esas variables para guardarlas en la bóveda.

upkeep-export = Exportar mis datos
upkeep-exporting = Estoy reuniendo tus datos. Llegarán aquí.
upkeep-exported =
    { $parts ->
        [one] Ese archivo es lo que guardo sobre ti.
       *[other] Esos { $parts } archivos son lo que guardo sobre ti.
    } No incluye contraseñas ni claves.
upkeep-erase = Borrar mis datos
upkeep-erase-what = Esto borra tus conversaciones, memoria, rutinas, recordatorios, encargos, reglas, actividad y cuentas conectadas, y las empresas que fundaste. No se puede deshacer.
upkeep-erase-stays =
    { $role ->
        [owner] Sigues siendo el propietario. Se conservan los ajustes y las reglas de la casa, los datos de los demás y tus totales de gasto.
       *[other] Sigues en la casa, con tu nombre, tus ajustes y tus totales de gasto. El propietario puede quitar eso también.
    }
upkeep-erase-word = borrar
upkeep-erase-type = Para continuar, escribe “{ $word }”.
upkeep-not-erased = Esa no era la palabra, así que no borré nada. Para intentarlo de nuevo, abre /settings.
upkeep-erasing = Estoy borrando tus datos y te avisaré al terminar. Lo que escribas hasta entonces también se borrará.
upkeep-erase-failed = No pude terminar de borrar tus datos. Para intentarlo de nuevo, abre /settings.
upkeep-remove-failed = No pude terminar de quitar a una persona. Ya no tiene acceso. Para intentarlo de nuevo, abre /people.
upkeep-erased = Tus datos están borrados. Quedan copias en el historial de esta app de chat y en las copias de seguridad anteriores.

setup-port = Puerto
setup-port-change = Cambiar antes el puerto (ahora { $port })
setup-port-invalid = Introduce un puerto de 0 a 65535, como 7420.
setup-port-moves = La página se muda de inmediato, así que vuelve a abrirla en el puerto nuevo.
setup-port-save = Cambiar el puerto
setup-port-saved = La página de administración está ahora en el puerto { $port }.
