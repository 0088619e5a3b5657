purpose-coding = Programación

setup-provider-claude-code = Claude Code, con mi plan de Claude
setup-provider-claude-code-steps = En esta máquina, ejecuta “npm install -g @anthropic-ai/claude-code” y luego “claude auth login”. Deja el token vacío, salvo que hayas creado uno con “claude setup-token”.
field-CLAUDE_CODE_OAUTH_TOKEN = Token
setup-provider-codex = Codex, con mi plan de ChatGPT
setup-provider-codex-steps = En esta máquina, ejecuta “npm install -g @openai/codex” y luego “codex login”.

coder-missing = { $title } no está instalado en esta máquina. Ejecuta allí “npm install -g { $package }” y luego “{ $login }”.
coder-outdated = Esta versión de { $title } no se puede usar como modelo. Ejecuta “npm install -g { $package }” en la máquina para actualizarla.
coder-signed-out = { $title } no tiene la sesión iniciada. Ejecuta “{ $login }” en la máquina, con el usuario que ejecuta Retinue. Si ya tiene la sesión iniciada allí, actualízalo.
coder-knows-subscriber = Puede que Claude Code le haya dado a su modelo el correo de quien tiene el plan, así que descarté la respuesta. Ejecuta “claude setup-token” en la máquina y guarda el token como CLAUDE_CODE_OAUTH_TOKEN.
coder-plan-used-up = El plan de { $title } está agotado por ahora. Inténtalo cuando se renueve, o elige otro modelo en /settings.
coder-no-sandbox = { $title } no pudo iniciar su entorno aislado ({ $reason }). En Linux, instala bubblewrap y socat.
coder-timed-out = { $title } no respondió en { $minutes } minutos. Inténtalo de nuevo.
coder-failed = { $title } se detuvo con un error ({ $reason }). Comprueba que esté actualizado y conozca el modelo, e inténtalo de nuevo.

resource-company-coding = Programación
resource-company-variables = Variables para programar
coding-title = { $name }: programación
coding-coder = Programa
coding-model = Modelo
coding-model-usual = el habitual
coding-sandbox = Entorno aislado
coding-variables = Variables
coding-variables-hint = Un NOMBRE=valor por línea. Los agentes pueden leerlas, así que no pongas secretos aquí.
coding-variable-malformed = No entiendo “{ $line }” como variable para programar. Escribe NOMBRE=valor, con letras, dígitos y _ en el nombre.
coding-variable-reserved = { $name } no se puede definir para programar, porque podría saltarse el entorno aislado. Quítala de las variables.
coding-unknown-coder = No conozco el programa “{ $name }”. Elige entre { $names } en Programación, en la ficha del agente.
coding-unsandboxed-warning = { $title } no tendrá entorno aislado, así que se preguntará al propietario de la casa antes de ejecutarlo.

coding-consent-own = { $name }, de { $company }, quiere programar en { $repo } con { $title }, sin entorno aislado.
coding-consent-other = Un agente de { $name } quiere programar con { $title }, sin entorno aislado.
coding-consent-risk = Sus comandos se ejecutarían en esta máquina como si fueras tú. Podrían leer o cambiar cualquier archivo tuyo, incluidos los datos y las claves de Retinue.
coding-consent-once = Aprobar una vez
coding-consent-always = Siempre para este agente
coding-consent-deny = Denegar
coding-consent-kept = Este agente puede programar sin entorno aislado hasta que cambien sus ajustes de Programación.
coding-consent-take-back = Volver a preguntar
coding-consent-taken-back = Te preguntaré antes de que este agente vuelva a programar sin entorno aislado.
coding-consent-denied = El propietario de la casa no aceptó programar sin entorno aislado. En Programación, elige Claude Code o Codex con el entorno aislado activado.

coding-cap-money = Aquí la programación puede gastar { $limit }, y no alcanza para otro paso.
coding-cap-time = La programación puede durar { $minutes } minutos cada vez.
coding-cap-turns = La programación puede usar { $turns } turnos cada vez.
coding-no-base = { $repo } no tiene una rama llamada “{ $base }”. Indica otra, o ninguna para usar la predeterminada.
coding-branch-over = { $branch } no está en { $repo }, o ya se fusionó. Indica la rama de un pull request abierto, o ninguna para usar la de esta tarea.
coding-branch-not-ours = “{ $branch }” no es una rama creada por un agente. Indica una que empiece por retinue/, o ninguna para usar la de esta tarea.
coding-empty = { $repo } aún no tiene commits. Añade el primero en GitHub, por ejemplo un README.
coding-denied = GitHub rechazó el token de este agente para { $repo }. Dale al token acceso de lectura y escritura al contenido de ese repositorio.
coding-moved = Alguien subió cambios a { $branch } mientras tanto, así que no se subió nada. Inténtalo de nuevo para trabajar sobre sus cambios.
coding-undo-moved = { $branch } tiene commits más recientes, así que no la toqué. Deshaz esos primero, o revierte este en GitHub.
coding-git-failed = git dijo “{ $cause }”. Revisa el nombre del repositorio y la cuenta de GitHub del agente.
