notice-no-chat = Não há conversa para onde enviar isso. Pareie uma com “retinue pair” e tente de novo.
question-noted = Anotado: { $choice }.
