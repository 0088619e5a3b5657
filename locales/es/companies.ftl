command-companies = Tus empresas de agentes
purpose-company-design = Diseño de empresas

## Starting one

company-new = Nueva empresa
company-new-about = Una empresa es un equipo de agentes contigo como CEO. No cuesta nada hasta que tiene trabajo.
company-from-template = Con una plantilla
company-from-description = Describirla
company-from-nothing = En blanco
company-from-file = Importar archivo
company-propose-this = Proponer una para esto
company-pick-template = Elige una plantilla. La verás antes de que se cree nada.
company-describe-ask = ¿A qué se dedica la empresa? Di a quién atiende y qué trabajo surge con frecuencia.
company-describe-started = Estoy preparando una propuesta.
company-ask-name = ¿Cómo se llama la empresa?
company-ask-industry = ¿Cuál es su sector?
company-ask-mission = ¿Cuál es su misión?
company-skip = Omitir
company-import-how = Envíame aquí el archivo .company.yaml. Verás lo que contiene antes de que se cree nada.
company-exported = Quien importe este archivo será su CEO. No contiene cuentas, socios, tareas ni memoria.
company-proposal = ¿Crear “{ $name }”?
company-proposal-note = No se crea nada hasta que lo digas, y después puedes cambiarlo todo.
company-create = Crear esta empresa
company-a-day = Hasta { $usd } al día
company-a-month = Hasta { $usd } al mes
company-within-yours = No tiene límite propio, y gasta dentro del tuyo.
company-roles-and-tools = Roles y sus herramientas
company-pack-messages = mensajes
company-pack-web = páginas web
company-pack-browser = un navegador
company-pack-code = ejecutar programas
company-pack-coding = programación
company-pack-media = voz y video
company-pack-publishing = publicar
company-pack-company = trabajo en equipo
company-pack-costs = costos
company-delegated = Se decide sin ti
company-left-out = Queda fuera, porque aquí los agentes no pueden hacerlo
company-accounts-to-change = Cuentas que hay que cambiar en sus roles para que sus agentes trabajen
company-models-to-change = Modelos que hay que cambiar para que sus agentes trabajen
company-lowered = Bajé su límite diario al tuyo, { $limit }.

## Cards

company-part-team = Equipo
company-part-work = Trabajo
company-part-knowledge = Conocimiento
company-part-governance = Gobierno
company-part-output = Resultados
company-on-duty = Trabajando
company-off-duty = Fuera de jornada hasta el { $time }
company-paused = En pausa
company-paused-with = En pausa con { $name }
company-free = Disponible
company-agents =
    { $count ->
        [one] 1 agente
       *[other] { $count } agentes
    }
company-at-work = { $count } trabajando
company-waiting = { $count } en espera
company-working-on = Trabajando en: { $title }
company-waits-for = Espera una cuenta: { $accounts }
company-spent = Este mes: { $spent }
company-spent-of = Este mes: { $spent } de { $limit }
company-reports-to = depende de { $boss }
company-nobody = Aún no hay agentes. Añade un rol y contrata a alguien para él.
company-pause = Pausar
company-resume = Reanudar
company-edit = Editar
company-export = Exportar
company-delete = Eliminar

## What an agent receives

company-receives = Qué recibe este agente
company-brief-of = Guía de { $name }
company-brief-attached = Es larga, así que va en el archivo.
company-tools-now = Qué haría ahora cada herramienta
company-tools-note = Una regla sobre palabras, hosts o importes puede decidir otra cosa en una llamada concreta.
company-tool-absent = No disponible aquí
company-decided-by = lo decide { $decider }
company-by-rule = regla “{ $rule }”
company-by-house = una regla de la casa
company-by-level = nivel de decisión { $level }
company-by-always = esto siempre se pregunta a una persona
company-lacks-account = necesita una cuenta: { $account }
company-decider-person = el CEO
company-decider-self = el propio agente
company-decider-boss = su jefe
company-decider-head = el jefe de su departamento
company-decider-model = un modelo
company-decider-committee = un comité
company-decider-cascade = una cascada de decisores
company-decider-jev = Jev
company-decider-laya = Laya

## The org chart

company-chart = Organigrama
company-chart-of = El organigrama de { $name }.
company-chart-partial = En una imagen solo cabe la parte de arriba. En la página están todos.
company-chart-open = Abrir la página
company-legend-working = Trabajando ahora
company-legend-waiting = Trabajo en espera
company-legend-missing = Falta una cuenta
company-moved = { $name } ahora depende de { $boss }.
company-page-charts = Organigramas
company-page-none = Ninguna todavía. Crea una por chat, con /companies.
company-page-lead = Para cambiar un jefe, arrastra una ficha sobre otra, o usa el formulario de abajo.
company-page-change-boss = Cambiar un jefe
company-page-move = Mover

## Files

company-cli = comprueba archivos de empresa
company-cli-check = valida un archivo de empresa
company-cli-file = un archivo .company.yaml
company-cli-valid = “{ $name }” es válida, con { $agents }.
company-file-refused =
    No puedo usar { $file }.
    { $cause }
company-file-line = Línea { $line }, { $cause }
company-file-large = Pesa más de { $most } MB. Acorta sus contextos.
company-file-crowded = Tiene muchas más entradas de las que caben en una empresa. Quita lo que sobre.
company-file-not-text = No es texto UTF-8. Guárdalo como UTF-8.
company-file-not-yaml = no es YAML válido: { $cause }
company-file-not-company = No es un archivo de empresa, que empieza con “format: 1” y un nombre.
company-file-deep = tiene más de { $most } niveles de anidación. Aplánalo.
company-file-aliases = demasiados alias: puede haber { $most }, y ninguno dentro de lo que otro repite. Escribe los valores completos.
company-file-no-anchor = el alias *{ $name } no tiene un ancla antes. Pon el texto entre comillas si no es un alias.
company-file-documents = “---” empieza un segundo documento. Un archivo contiene una sola empresa, así que quita eso y lo que sigue.
company-file-twice = “{ $name }” aparece dos veces. Deja solo uno.
