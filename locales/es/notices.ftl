notice-no-chat = No hay ningún chat al que enviarlo. Vincula uno con “retinue pair” e inténtalo de nuevo.
question-noted = Anotado: { $choice }.
