resource-company = Empresas
resource-company-department = Departamentos
resource-company-department-add = Añadir departamento
resource-company-role = Roles
resource-company-role-add = Añadir rol
resource-company-member = Agentes
resource-company-member-add = Contratar
resource-company-context = Contexto
resource-company-context-add = Añadir contexto
resource-company-rule = Reglas
resource-company-rule-add = Añadir regla
resource-company-routine = Rutinas de agentes
resource-company-routine-add = Añadir rutina
resource-company-hours = Jornada
resource-company-account = Cuentas
resource-company-account-add = Añadir cuenta
resource-company-partner = Socios
resource-company-partner-add = Compartir con alguien
company-which = Tienes más de una empresa. Di cuál.
company-exists = Ya existe. Ábrelo para cambiarlo.
company-fixed = Esa parte no se puede cambiar. Quita este y añade otro.
company-goes-too = También se quita “{ $name }”.
company-tier =
    { $scope ->
        [company] Toda la empresa
        [department] Departamento: { $name }
        [role] Rol: { $name }
       *[member] { $name }
    }

## The company

company-name = Nombre
company-industry = Sector
company-mission = Misión
company-disclosure = Aviso de IA
company-disclosure-usual = Hecho con ayuda de IA.
company-zone = Zona horaria
company-zone-hint = Escribe una como Europe/Madrid.
company-no-zone = “{ $zone }” no es una zona horaria. Escribe una como Europe/Madrid.
company-day-limit = Límite diario
company-month-limit = Límite mensual
company-no-limit = Sin límite
company-on-limit = Al llegar al límite
company-on-limit-pause = Se detienen en el límite
company-on-limit-warn = Solo avisarme
company-count-subscription = Contar el trabajo por suscripción
company-sideways = Tareas dentro de un departamento
company-delete-warning = Su trabajo se detiene, y se eliminan sus agentes, tareas, memoria y cuentas. Expórtala antes para conservar su estructura.

## Departments, roles and members

company-colour = Color
company-colour-name =
    { $place ->
        [1] Azul
        [2] Naranja
        [3] Verde
        [4] Morado
        [5] Rosa
        [6] Turquesa
        [7] Dorado
       *[8] Rojo
    }
company-left-without = Se quedan sin departamento: { $names }.
company-title = Título
company-function = Para qué sirve
company-responsibilities = Responsabilidades
company-deliverables = Entregables
company-tools = Herramientas
company-models = Modelos
company-models-hint = Escribe cada uno como proveedor/modelo, separados por comas.
company-models-beyond = Un agente solo puede tener modelos que tenga su rol: { $models }.
company-no-tool = Los agentes no tienen ninguna herramienta llamada { $name }.
company-account-kinds = Cuentas que necesita
company-role-in-use = Este rol es de { $names }. Asigna otro rol o quita a esos agentes primero.
company-on-committee = { $name } forma parte de un comité. Cambia primero quién decide ahí, en Autonomía, Niveles de decisión o Memoria.
company-role-first = Aún no hay roles. Añade uno en Equipo primero.
company-role = Rol
company-department = Departamento
company-boss = Depende de
company-avatar = Avatar
company-avatar-hint = Escribe un emoji o una letra.
company-persona = Personalidad
company-as-role = Los de su rol
company-salary = Salario mensual
company-dismiss-warning = Su trabajo se detiene, y se eliminan sus cuentas propias.

## Context and rules

company-applies = Se aplica a
company-body = Texto
company-rules-about = Gana la regla más específica: la del miembro, luego la de su rol, la de su departamento y la de la empresa. Ninguna pasa por encima de las reglas de la casa.
company-exception = Excepción: “{ $rule }” contradice “{ $against }”.
company-exception-new = { $exception } Confirma para guardarla como tal.

## Hours and routines

company-hours-of = Jornada de { $name }
company-hours-are = { $days }, de { $from } a { $to }
company-always = Siempre
company-days = Días
company-from = Desde
company-to = Hasta
company-time-hint = Escribe una hora en la zona de la empresa, como 09:00.
company-agent = Agente
company-instructions = Instrucciones
company-schedule = Horario
company-schedule-hint = Elige uno, o escribe un cron como 30 9 * * 1-5.
company-run-limit = Límite por ejecución
company-run-limit-usual = El habitual, 0,50 US$

## Accounts

company-own-accounts = Cuentas propias
company-own-accounts-about = Solo las usa este agente. Nunca usa tus cuentas ni las de otro agente.
company-shared-accounts = Cuentas compartidas
company-shared-accounts-about = Un agente usa primero su propia cuenta, y una de estas solo si le dejas leer o actuar.
company-given =
    { $access ->
        [read] Puede leer con la cuenta de { $account } de la empresa.
       *[act] Puede actuar con la cuenta de { $account } de la empresa.
    }
company-holder = De quién
company-service = Servicio
company-nature = Tipo de cuenta
company-nature-hint = Una cuenta de servicio es un bot o una app. Una de máquina es un usuario creado para automatizar.
company-nature-service = De servicio
company-nature-machine = De máquina
company-nature-brand = De la marca
company-nature-person = De una persona real
company-nature-needed = Di qué tipo de cuenta es: de servicio, de máquina, de la marca o de una persona real.
company-nature-ask = { $name } ya tiene una cuenta de { $service }. ¿Qué tipo de cuenta es?
company-terms = Puede que las condiciones de { $service } no permitan que un agente use este tipo de cuenta, y podrían suspenderla. Más seguro: { $instead }.
company-may-read = Pueden leer
company-may-act = Pueden actuar
company-own-account = La cuenta propia de un agente no se puede compartir. Añádela a las cuentas de la empresa.
company-connected = Conectada.
company-not-connected = Aún sin conectar.
company-connect = Conectar
company-reconnect = Reconectar

## Partners

company-partner = Persona
company-no-partner = Un socio debe ser otro miembro de la casa. El propietario lo invita desde /people.
company-share = Puede
company-share-view = Ver
company-share-approve = Aprobar
company-share-configure = Configurar
company-share-view-means = Ve la empresa y su trabajo, y no cambia nada.
company-share-approve-means = Ve la empresa y recibe las preguntas, aprobaciones y propuestas de sus agentes para responderlas.
company-share-configure-means = Puede cambiarlo todo, y lo que gasta la empresa sale de tu límite. Solo tú puedes eliminarla o compartirla.
