notice-no-chat = There is no chat to send that to. Pair one with “retinue pair”, then try again.
question-noted = Noted: { $choice }.
