cli-about = Un asistente por chat que convierte lo que pides una vez en rutinas que se ejecutan sin modelo.
cli-json = muestra el resultado como JSON
cli-start = inicia el servicio; en una terminal, también permite chatear en ella
cli-pair = muestra un código de un solo uso que vincula un chat; por defecto, el del propietario
cli-pair-member = invita a un nuevo miembro de la casa
cli-pair-guest = añade a un nuevo invitado
cli-folder-busy = Otro Retinue está usando { $home }. Detenlo, o pon otra carpeta en RETINUE_HOME.
cli-newer-data = Los datos de { $home } los escribió una versión posterior de Retinue. Actualiza para abrirlos; no se cambió nada.
