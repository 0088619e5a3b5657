command-lessons = Revisar lo que noté y guardaría
switch-lessons-digest = Resumen semanal de lecciones
lessons-title = Lecciones ({ $count })
lessons-hint = Nada de esto se aplica hasta que elijas. Solo tú las ves.
lessons-none = No tienes lecciones pendientes.
lessons-open = Abrir lecciones
lessons-digest =
    { $count ->
        [one] Tienes una lección pendiente. Decides en su ficha.
       *[other] Tienes { $count } lecciones pendientes. Decides cada una en su ficha.
    }
lesson-title = { $sort }: { $words }
lesson-sort-preference = Preferencia
lesson-sort-fact = Dato
lesson-sort-routine = Rutina
lesson-sort-fix = Arreglo
lesson-hint-preference = No la seguiré hasta que la aceptes.
lesson-hint-fact = Puede que lo haya leído en algún sitio, así que no lo usaré hasta que lo aceptes.
lesson-hint-routine = Acéptala para convertir esto en rutina.
lesson-hint-fix = Acéptalo para quedarte con la versión reparada. La anterior queda en el historial de la rutina.
lesson-accept = Aceptar
lesson-reject = Rechazar
lesson-edit = Editar
lesson-edit-ask = Envíala con tus palabras. Ahora dice:
lesson-edited = Con tus palabras: { $words }
lesson-rejected = No volveré a proponerlo.
lesson-redoing = Lo haré una vez con tus palabras, para que lo revises.
lesson-asked = Pediste esto { $count } veces desde el { $since }, y funcionó.
lesson-link-task = Tarea del { $time }
lesson-you-said = Tú: { $words }
lesson-i-said = Retinue: { $words }

## Word lists for comparing texts. They are never shown: list this language's own words rather than translate these.

lesson-words-common =
    el la los las lo un una unos unas este esta estos estas ese esa esos esas esto eso yo me mi mis mío mía nos
    nosotros nuestro nuestra tú te ti tus él ella ellos ellas le les se su sus soy eres es somos son era fue ser
    estoy estás está estamos están estar he has ha hemos han hay tengo tiene tienen puedo puede y e o u pero si
    como que también muy solo favor qué cuál quién cuándo dónde cómo porque por sobre usuario persona
lesson-words-negation = no nunca jamás ni nada nadie ningún ninguno ninguna tampoco sin
lesson-words-pointer = en a al de del desde hacia para con cerca junto llamado llamada llama llamo
lesson-words-time =
    cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce quince veinte treinta cuarenta cincuenta
    cien mil primer primero primera segundo segunda tercer tercero tercera cuarto cuarta quinto quinta último
    última próximo próxima pasado pasada medio media hoy mañana ayer anoche tarde noche madrugada mediodía
    medianoche laborable fin día semana mes meses año diario diaria semanal mensual anual primavera verano otoño
    invierno antes después hasta
