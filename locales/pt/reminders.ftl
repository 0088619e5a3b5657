command-remind = Criar um lembrete, ou listá-los
reminder = ⏰ { $text }
reminder-late =
    ⏰ { $text }
    Este lembrete está atrasado: era para { $time }.
reminder-set = Lembrete marcado para { $time } ({ $zone }): { $text }
reminder-cancel-named = Cancelar: { $text }
reminder-cancelled = Lembrete cancelado: { $text }
reminder-gone = Esse lembrete já foi enviado ou cancelado. /remind lista os que faltam.
reminders-title = Lembretes
reminders-more = Mais lembretes
reminders-none = Não há lembretes marcados. Tente: /remind em 30 minutos conferir o deploy
remind-no-time = Não achei um horário aí. Tente: /remind em 30 minutos conferir o deploy, ou /remind amanhã às 9 ligar para a Ana
remind-no-text = Do que devo lembrar você? Tente: /remind em 30 minutos conferir o deploy
remind-repeats = Um lembrete é enviado uma vez só, então não marquei nada. O que se repete é uma rotina: peça com suas palavras, sem /remind, e ela ficará em /routines.
remind-past = { $time } já passou, então não marquei nada. Informe um horário futuro.
remind-no-such-time = “{ $written }” não é uma data ou hora que exista, então não marquei nada. Confira e envie de novo.
remind-other-zone = Não leio o fuso horário de “{ $written }”, então não marquei nada. { $zone ->
    [UTC] Informe o horário em UTC.
   *[other] Informe o horário em { $zone } ou em UTC.
  }
remind-which-date = “{ $written }” é ambíguo: o dia ou o mês pode vir primeiro. Ainda não marquei nada. Qual você quer?
remind-which-half = “{ $written }” é ambíguo: pode ser de madrugada ou à tarde. Ainda não marquei nada. Qual você quer?
remind-too-long = Um lembrete tem até { $most } caracteres. Envie um mais curto.
remind-too-far = Um lembrete pode ser para daqui a até { $most } anos. Informe uma data mais próxima.
remind-too-many = Você tem { $most } lembretes pendentes, que é o máximo. Cancele alguns em /remind.
remind-at-or-in = Informe um dos dois: “at”, um horário como 2027-03-05T10:00, ou “in”, um prazo como 30m, 2h ou 1d.

## As palavras que /remind lê. O catálogo em inglês explica cada lista.

when-years = ano, anos
when-months = mês, meses
when-weeks = semana, semanas
when-days = dia, dias, d
when-hours = hora, horas, h, hr, hrs, hs
when-minutes = minuto, minutos, m, min, mins
when-seconds = segundo, segundos, s, seg, segs
when-numbers = 0.25: um quarto de; 0.5: meia, meio; 1: um, uma; 2: dois, duas; 3: três; 4: quatro; 5: cinco; 6: seis; 7: sete; 8: oito; 9: nove; 10: dez; 11: onze; 12: doze; 15: quinze; 20: vinte; 25: vinte e cinco; 30: trinta; 40: quarenta; 45: quarenta e cinco; 50: cinquenta; 60: sessenta; 90: noventa
when-and = e
when-and-a-half = e meia, e meio
when-in = em, daqui a, daqui, dentro de, após, depois de
when-from-now = a partir de agora
when-at = às, à, ao, pelas, lá pelas, por volta das
when-o-clock = h, hs, hrs, hora, horas, min, em ponto
when-around-the-hour = -20: vinte para as; -15: quinze para as; -10: dez para as; -5: cinco para as
when-spoken-hours = 24
when-hour-and = e, horas e
when-named-hours = 12: meio-dia, meio dia; 24: meia-noite, meia noite
when-day-parts = 5: madrugada; 9: manhã; 15: tarde; 20: noite
when-during = de, da, à, pela, na, esta, nesta
when-tonight = esta noite, nesta noite, hoje à noite, hoje de noite
when-near-days = -1: ontem; 0: hoje, hj; 1: amanhã; 2: depois de amanhã
when-weekdays = 1: segunda-feira, segunda feira, segunda, seg; 2: terça-feira, terça feira, terça; 3: quarta-feira, quarta feira, quarta, qua; 4: quinta-feira, quinta feira, quinta, qui; 5: sexta-feira, sexta feira, sexta, sex; 6: sábado, sáb; 7: domingo, dom
when-also-words = segunda, terça, quarta, quinta, sexta, seg, sex, dom
when-next = próxima, próximo
when-coming = que vem
when-on = na, no, em, nesta, neste, esta, este, dia
when-of = de, da, do
when-month-spellings = 9: set
when-day-number = dia
when-ordinals = º, °, o
when-every = todo, toda, todos os, todas as, a cada, cada
when-periods = dia útil, dias úteis, fim de semana, fins de semana
when-repeating = diariamente, semanalmente, mensalmente, anualmente, às segundas, às terças, às quartas, às quintas, às sextas, aos sábados, aos domingos
when-topics = para, pra, sobre, até, de, da, do, desde
when-openings = me lembre de, me lembra de, me lembrar de, me lembre que, me lembra que, lembre-me de, lembra-me de, lembrar de, me lembre, me lembra, lembre-me, me de, me para, de, para, pra, que
