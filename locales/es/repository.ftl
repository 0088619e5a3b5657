resource-repository = Repositorio
repository-about = Guarda tus rutinas como archivos, con git. No se publica ni se instala nada hasta que lo elijas.
repository-folder = Carpeta
repository-folder-hint = Escribe un nombre. La carpeta se guarda dentro de la carpeta de datos de Retinue.
repository-folder-hint-owner = Escribe una ruta completa, como ~/rutinas, o un nombre para una carpeta dentro de la carpeta de datos de Retinue.
repository-remote = Remoto
repository-remote-hint = Escribe su dirección git, como https://github.com/ana/rutinas.git. Si no hay, se usa el origin de la carpeta.
repository-send = Enviar rutinas a la carpeta
repository-publish = Publicar (git push)
repository-fetch = Traer cambios (git pull)
repository-last-error = Mi última consulta al repositorio falló: { $error }

## Choosing

repository-owner-only = Solo el propietario puede indicar una ruta de esta máquina o una dirección SSH. Dale a la carpeta un nombre simple, y al remoto, una dirección https.
repository-folder-invalid = No puedo usar esa carpeta. Escribe un nombre simple, como rutinas, o una ruta completa.
repository-in-data-folder = Esa ruta está dentro de la carpeta de datos de Retinue. Escribe un nombre simple para una carpeta allí, o una ruta en otro lugar.
repository-remote-invalid = Esa no es una dirección git. Escribe una como https://github.com/ana/rutinas.git.
repository-remote-secret = No pongas el usuario ni la contraseña en la dirección. Conecta GitHub con /admin.

## Sending and publishing

repository-commit = Actualizar rutinas
repository-working = Estoy en ello…
repository-sent = Tus rutinas están en la carpeta, en un commit local. Aún no se ha publicado nada.
repository-sent-nothing = No había nada nuevo para un commit.
repository-left = Dejé estas como están, porque la carpeta tiene cambios que no has instalado: { $names }.
repository-overwrite = Reemplazar con las mías
repository-published = Publicado.
repository-no-remote = La carpeta no tiene un remoto donde publicar. Pon uno en Repositorio.
repository-nothing-to-publish = Aún no hay nada que publicar. Envía primero tus rutinas a la carpeta.
repository-behind = El remoto tiene cambios que le faltan a la carpeta. Trae los cambios y vuelve a publicar.

## Fetching

repository-news = Nuevo o cambiado en tu repositorio: { $names }.
repository-changes = Ver qué cambió
repository-review = En la carpeta, sin instalar:
repository-nothing-new = La carpeta no tiene rutinas nuevas ni cambiadas.
repository-new = { $name } (nueva)
repository-changed = { $name } (cambiada)
repository-passed = Pasó { $count } comprobaciones.
repository-cannot-install = No se puede instalar:
repository-install = Instalar { $name }
repository-update = Actualizar { $name }
repository-see = Ver { $name }
repository-stale = Esa rutina cambió desde que te la mostré, así que no hice nada. Trae los cambios para verla como está ahora.
repository-revision = Del repositorio

## Git

repository-diverged = La carpeta y el remoto tienen cada uno commits que le faltan al otro, así que no cambié nada.
repository-rebase = Poner los míos encima
repository-conflict = Ambos lados cambiaron las mismas líneas, así que no cambié nada. Fusiónalos con git, o elige una carpeta nueva y trae los cambios a ella.
repository-local-edit = Eso sobrescribiría una edición de la carpeta, así que no cambié nada. Haz commit de la edición o descártala, y vuelve a traer los cambios.
repository-denied = El remoto no me dejó entrar. Revisa su dirección y, si está en GitHub, conecta GitHub con /admin.
repository-no-git = git no está instalado en esta máquina. Instálalo e inténtalo de nuevo.
repository-unwritable = No puedo escribir en esa carpeta ({ $cause }). Elige otra en Repositorio.
repository-git-failed = git dijo “{ $cause }”. Revisa la carpeta y el remoto en Repositorio.
