## The browser

browser-install = Para navegar hace falta Chromium. El propietario puede instalarlo con “sudo apt install chromium” o “brew install --cask chromium”, o poner su ruta en RETINUE_CHROMIUM.
browser-no-start = Chromium no se inició. El propietario puede comprobar que funciona en esta máquina, con su entorno aislado.
browser-not-allowed = { $host } no está entre los sitios a los que puede ir este agente. Ábrelo directamente para pedir permiso.
browser-download = Esa dirección es una descarga, y el navegador no las acepta. Abre una página.
browser-no-page = No hay ninguna página abierta. Abre una primero.
browser-no-element = La página ya no tiene ese elemento. Vuelve a leerla.
browser-not-link = “{ $name }” no es un enlace. Púlsalo.
browser-not-set = “{ $name }” no admite eso. Vuelve a leer la página, y revisa el campo y el valor.
browser-not-clickable = “{ $name }” está oculto, tapado o desactivado, así que no se pulsó. Vuelve a leer la página.
browser-changed = La página ya no está como se mostró, así que no se pulsó nada. Vuelve a leerla y pídelo de nuevo.
browser-left = Esa página ya no está abierta, y lo escrito se fue con ella. Si se envió, cámbialo en el sitio.
browser-stuck = La página dejó de responder. Vuelve a abrirla.
field-click = Pulsar
field-leads_to = Lleva a
field-on_page = En la página
field-filled = Rellenado

## Making

media-install = Para hacer videos hace falta ffmpeg. El propietario puede instalarlo con “sudo apt install ffmpeg” o “brew install ffmpeg”.
media-broke = ffmpeg no pudo hacerlo. El propietario puede comprobar que haya espacio en el disco y que ffmpeg tenga libx264.
media-unknown = La empresa no tiene el medio “{ $id }”. Vuelve a hacerlo.
media-wrong-kind =
    El medio “{ $id }” no es { $kind ->
        [voice] una grabación
        [image] una captura
       *[video] un video
    }. Da uno que lo sea.
media-full = Los medios de la empresa ocupan más de { $gigabytes } GB. Su CEO puede eliminar algunos en Resultados, Medios.
media-text-too-long = Ese texto tiene más de { $most } caracteres. Acórtalo o divídelo.
media-too-many-scenes = Un video puede tener { $most } escenas. Usa menos.

## Checks

media-too-long = Dura { $seconds } segundos, y el máximo es { $most }. Acórtalo.
media-wrong-aspect = Su imagen no es { $aspect }. Vuelve a hacerlo.
media-silent = No tiene sonido. Dale voz a una escena.
media-wrong-loudness = Su volumen es de { $lufs } LUFS, y debería ser { $wanted }. Vuelve a grabar la voz.
media-no-captions = No tiene subtítulos. Dales texto a sus escenas.
media-unfit = Ese video no pasó sus comprobaciones, así que no se envía. { $problems }
media-format-tutorial = Tutorial
media-format-short = Corto
media-lufs = { $lufs } LUFS
media-captioned = subtítulos
media-passed = Pasó sus comprobaciones
media-failed = No pasó sus comprobaciones

## Views

switch-videos = Videos que hacen los agentes
media-title = Medios
media-untitled = Video sin título
media-none = Aún no hay videos. Pídeselos a un agente cuyo rol los haga.
media-space = Con las grabaciones y capturas, ocupan { $megabytes } MB.
media-on-youtube =
    En YouTube, { $privacy ->
        [public] público
        [unlisted] no listado
       *[private] privado
    }: { $url }
media-smaller-copy = Esta es una copia reducida, para que quepa en un chat. El original está en la carpeta de datos de Retinue, en { $path }
media-not-sent = El archivo es demasiado grande para un chat. Está en la carpeta de datos de Retinue, en { $path }
media-lost = El archivo ya no está en { $path }, en la carpeta de datos de Retinue. Pide que se haga de nuevo.
media-delete = Eliminar
media-delete-sure = ¿Eliminar “{ $title }” para siempre? Si hay una copia en YouTube, se queda allí.
media-clear = Eliminar grabaciones y capturas
media-clear-sure = ¿Eliminar todas las grabaciones y capturas para siempre? Los videos terminados se conservan.
media-delete-yes = Sí, eliminar
media-deleted = Eliminado.
media-performance = Videos que pasan sus comprobaciones: { $passed } de { $count }

## Publishing

publish-too-long = Con el aviso de IA de la empresa, ese texto es demasiado largo. Quítale { $excess } caracteres.
publish-by-hand = { $company } tiene una publicación lista para { $where }. Copia entero el siguiente mensaje y publícalo a mano.
account-youtube-steps = Inicia sesión con Google y elige la cuenta de marca del canal. El proyecto de Google Cloud necesita tener activada la YouTube Data API.
youtube-no-title = Un video necesita título. Dale uno.
youtube-too-many-tags = YouTube admite { $most } caracteres de etiquetas en total. Usa menos.
youtube-already = Ese video ya está en YouTube, en { $url }. Usa ese.
youtube-under-way = Ese video ya se está subiendo. Espera a que termine.
youtube-cut = La subida a YouTube se interrumpió. Inténtalo de nuevo; no se enviará dos veces.
youtube-forgotten = YouTube ya no reconoce esa subida. Mira en YouTube Studio antes de volver a enviarlo.
youtube-not-ours = Solo se puede hacer público un video que haya subido esta empresa. Súbelo primero.
youtube-no-video = YouTube no tiene ese video en esta cuenta. Revisa el video y el canal.
youtube-not-private = Ese video ya no es privado, así que lo dejé. Si quieres quitarlo, hazlo en YouTube Studio.
youtube-kept-private = YouTube dejó el video como privado, como hace hasta que Google audita el proyecto de Cloud. El propietario puede pedir esa auditoría a Google.
account-linkedin-steps = En el portal de desarrolladores de LinkedIn, crea una app para la página de la empresa con la Community Management API, y genera un token con w_organization_social. Dura 60 días.
field-linkedin-organization = El número de la página, que está en la dirección de su vista de administrador
field-linkedin-version = Versión de la API, como AAAAMM
