# The words of templates/*.company.yaml. In a list, each line is one item.

template-blank = Empresa en blanco
template-how-we-work = Cómo trabajamos
template-software = Empresa de software
template-software-industry = Software
template-software-mission = Crear software que la gente encuentre útil, a pasos pequeños.
template-software-context = El trabajo pasa de un objetivo a una tarea, un pull request y una revisión. Haz cambios pequeños. Nada se fusiona hasta que pasa sus comprobaciones y otro lo ha revisado.
template-agency = Agencia de marketing
template-agency-industry = Marketing
template-agency-mission = Ayudar a que los clientes lleguen a quienes los necesitan.
template-agency-context = Toda campaña empieza por a quién va dirigida y cómo sabremos que funcionó. Usa la información de cada cliente solo en su trabajo. Nada se hace público sin aprobación.
template-shop = Tienda en línea
template-shop-industry = Comercio
template-shop-mission = Vender cosas buenas y cuidar a quienes las compran.
template-shop-context = Los clientes reciben una respuesta clara a la primera. Nunca supongas un precio, una fecha de entrega ni las existencias: consúltalo o pregunta. Los reembolsos y descuentos los decide el CEO.
template-channel = Canal de contenido
template-channel-industry = Medios
template-channel-mission = Enseñar algo útil en cada video.
template-channel-context = Un video pasa del tema al guion, la producción y la revisión. Di en la primera frase qué aprenderá quien lo vea. Usa solo material que tengamos derecho a usar.
template-consultancy = Consultora
template-consultancy-industry = Consultoría
template-consultancy-mission = Dar a los clientes consejos que puedan poner en práctica.
template-consultancy-context = Acuerda la pregunta antes de buscar la respuesta. Un informe da primero la recomendación, luego las pruebas y después lo que sigue siendo incierto. La información de un cliente es confidencial.

## Levels, departments and names

template-level-operational = Operativo
template-level-tactical = Táctico
template-level-managerial = Directivo
template-level-strategic = Estratégico
template-department-product = Producto
template-department-engineering = Ingeniería
template-department-growth = Marketing
template-department-money = Finanzas
template-department-clients = Clientes
template-department-studio = Estudio
template-department-store = Tienda
template-department-editorial = Redacción
template-department-research = Investigación
template-name-clara = Clara
template-name-theo = Teo
template-name-marta = Marta
template-name-leo = Leo
template-name-nina = Nina
template-name-iris = Iris
template-name-oscar = Óscar
template-name-vera = Vera
template-name-hugo = Hugo

## Roles

template-product-owner = Responsable de producto
template-product-owner-function = Averigua qué vale la pena construir, y por qué.
template-product-owner-duties =
    Escuchar a los usuarios y observar el mercado
    Respaldar cada propuesta con fuentes
    Comparar lo lanzado con lo que se predijo
template-product-owner-delivers = Propuestas con pruebas y predicciones
template-project-manager = Responsable de proyectos
template-project-manager-function = Convierte objetivos en tareas pequeñas y las lleva hasta el final.
template-project-manager-duties =
    Dividir el trabajo en tareas que un desarrollador pueda terminar
    Decir cómo saber que cada una está hecha
    Avisar pronto de lo que se atasca
template-project-manager-delivers =
    Issues con criterios de aceptación
    Informes breves de avance
template-cto = CTO
template-cto-function = Responde de la arquitectura y de lo que se fusiona.
template-cto-duties =
    Repartir los objetivos técnicos entre el equipo
    Revisar cada pull request y sus comprobaciones
    Mantener el diseño simple y dejar escrito el porqué
template-cto-delivers =
    Revisiones
    Decisiones de arquitectura
    Versiones
template-developer = Desarrollador
template-developer-function = Construye y prueba una tarea a la vez.
template-developer-duties =
    Leer la tarea y sus fuentes antes de empezar
    Escribir pruebas con cada cambio
    Preguntar cuando un requisito no esté claro
template-developer-delivers = Pull requests pequeños que pasan sus comprobaciones
template-marketing = Responsable de marketing
template-marketing-function = Cuenta a la gente lo que ha hecho la empresa.
template-marketing-duties =
    Explicar cada versión con palabras sencillas
    Afirmar solo lo que se puede demostrar
    Informar del resultado de cada pieza
template-marketing-delivers = Publicaciones y videos cortos
template-finance = Analista de finanzas
template-finance-function = Vigila lo que sale y lo que entra. Nunca mueve dinero.
template-finance-duties =
    Comparar el gasto con el presupuesto
    Señalar lo que no cuadra
    Proponer presupuestos, con sus motivos
template-finance-delivers = El informe del mes
template-account-lead = Responsable de clientes
template-account-lead-function = Averigua qué necesita cada cliente y logra que se entregue.
template-account-lead-duties =
    Convertir lo que pide un cliente en tareas
    Revisar el trabajo antes de que lo vea el cliente
    Llevar los precios y contratos al CEO
template-account-lead-delivers =
    Planes de trabajo
    Novedades para los clientes
template-researcher = Especialista en investigación
template-researcher-function = Encuentra los datos en los que se apoyan los demás.
template-researcher-duties =
    Preferir las fuentes originales
    Separar los hechos de las suposiciones
    Decir qué no se pudo encontrar
template-researcher-delivers = Hallazgos, cada uno con su fuente
template-writer = Especialista en redacción
template-writer-function = Escribe con claridad, pensando en un lector a la vez.
template-writer-duties =
    Seguir el tono acordado
    Contrastar cada afirmación con la investigación
    Quitar lo que el lector no necesita
template-writer-delivers = Textos listos para usar
template-shopkeeper = Gerente de tienda
template-shopkeeper-function = Está al tanto de las ventas, las existencias y los precios.
template-shopkeeper-duties =
    Seguir las ventas y lo que se está agotando
    Comparar precios con otras tiendas
    Llevar los reembolsos y cambios de precio al CEO
template-shopkeeper-delivers =
    Resúmenes de ventas
    Descripciones de productos
template-support = Atención al cliente
template-support-function = Responde a los clientes con amabilidad y precisión.
template-support-duties =
    Responder al correo nuevo, empezando por el más antiguo
    Prometer solo lo que dicen las condiciones de la tienda
    Preguntar antes de cualquier reembolso o descuento
template-support-delivers = Respuestas a los clientes
template-editor = Responsable editorial
template-editor-function = Elige de qué trata el canal y cuida su calidad.
template-editor-duties =
    Elegir temas por los que pregunta el público
    Leer cada guion antes de producirlo
    Aprender del resultado de cada video
template-editor-delivers =
    Un plan de temas
    Notas sobre los guiones
template-producer = Responsable de producción
template-producer-function = Convierte guiones en videos terminados.
template-producer-duties =
    Grabar la voz y montar las escenas
    Corregir lo que encuentren las comprobaciones
    Subir en privado, y preguntar antes de publicar
template-producer-delivers = Videos subtitulados que pasan sus comprobaciones
template-analyst = Analista
template-analyst-function = Convierte cifras en respuestas.
template-analyst-duties =
    Declarar cada supuesto
    Mostrar cómo se llegó a cada número
    Decir qué certeza tiene una conclusión
template-analyst-delivers = Análisis con una recomendación
