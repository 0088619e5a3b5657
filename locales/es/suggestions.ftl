switch-suggestions = Sugerencias
purpose-suggestion = Sugerencias
suggestion-title = ¿Quieres una rutina para esto?
suggestion-hint = Lo haría una vez para que lo revises, y luego puede convertirse en rutina. Solo miré remitentes, asuntos, eventos y tus rutinas.
suggestion-yes = Sí, apréndelo
suggestion-no = No, gracias
suggestion-starting = Lo haré una vez, para que lo revises.
suggestion-request = Haz lo que sugeriste: “{ $words }”
