import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { Catalogues } from '../../bot/render/translator.ts';
import { momentsOf } from '../../domain/reminders/moment.ts';
import { readRequest } from '../../domain/reminders/request.ts';

const translator = new Catalogues({ now: () => 0 });

/** The local time that it is read as, without what it shares with 2027 and whole minutes, and the text. */
async function read(typed, { language = 'en', zone = 'Europe/Lisbon', now = '2027-01-04T07:00Z' } = {}) {
  const request = await readRequest(typed, translator, { language, zone }, Date.parse(now));
  if (request.said.repeats) return 'repeats';
  if (!request.written) return 'no time';
  try {
    const local = (time) => DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd HH:mm:ss');
    const times = momentsOf(request, Date.parse(now), zone).moments.map(local);
    return `${times.map((time) => time.replace(/^2027-|:00$/g, '')).join(' or ')} ${request.text}`;
  } catch (error) {
    return error.text.key;
  }
}

const rows = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split(' → '));

// Now is Monday 4 January 2027, 07:00.
const ENGLISH = rows(`
in 30 minutes check the deploy → 01-04 07:30 check the deploy
in 5 seconds go → 01-04 07:00:05 go
Friday 15th at 10 go → 01-15 10:00 go
Friday 3 pills → 01-08 09:00 3 pills
5 Sept go → 09-05 09:00 go
in 2h go → 01-04 09:00 go
in 1h30 go → 01-04 08:30 go
in 1h 30m go → 01-04 08:30 go
in 1m30s go → 01-04 07:01:30 go
in 1:30 go → 01-04 08:30 go
in 1.5 hours go → 01-04 08:30 go
in half an hour go → 01-04 07:30 go
in an hour and 15 minutes go → 01-04 08:15 go
in an hour and a half go → 01-04 08:30 go
in two and a half hours go → 01-04 09:30 go
in 3 years renew the passport → 2030-01-04 07:00 renew the passport
in 1 month go → 02-04 07:00 go
in 3 days at 18:00 go → 01-07 18:00 go
30m go → 01-04 07:30 go
go 10 minutes from now → 01-04 07:10 go
me in 5 min to call Ana → 01-04 07:05 call Ana
me to call Ana tomorrow at 9 → 01-05 09:00 call Ana
call Ana at 18:30 → 01-04 18:30 call Ana
call Ana at 18:30. → 01-04 18:30 call Ana
call Ana at 6:30pm about the bill → 01-04 18:30 call Ana about the bill
tomorrow call Ana at 4pm → 01-05 16:00 call Ana
at 3 call Ana → 01-04 15:00 call Ana
at 06:30 run → 01-05 06:30 run
at 12am go → 01-05 00:00 go
tomorrow at half past 9 go → 01-05 09:30 go
tomorrow at quarter to 10 go → 01-05 09:45 go
tomorrow 930am go → 01-05 09:30 go
go tomorrow at 1830 → 01-05 18:30 go
tomorrow meet at 221 Baker Street → 01-05 09:00 meet at 221 Baker Street
at noon eat → 01-04 12:00 eat
tonight at 9 bins → 01-04 21:00 bins
tonight at 1 bins → 01-05 01:00 bins
tomorrow evening bins → 01-05 19:00 bins
tomorrow at 7 in the evening bins → 01-05 19:00 bins
tomorrow morning run → 01-05 09:00 run
tomorrow: pay the rent → 01-05 09:00 pay the rent
tomorrow at 5 call Ana → 01-05 05:00 or 01-05 17:00 call Ana
next Monday 9am standup → 01-11 09:00 standup
on Friday at 10 go → 01-08 10:00 go
Friday next week go → 01-15 09:00 go
on 5 March at 10 pay → 03-05 10:00 pay
on the 5th of March pay → 03-05 09:00 pay
March 5th, 2028 at 10:15 pay → 2028-03-05 10:15 pay
on Friday 5 March at 10 pay → 03-05 10:00 pay
5 March 20 invitations → 03-05 09:00 20 invitations
March 5 20 invitations → 03-05 09:00 20 invitations
on 2 Jan pay → 2028-01-02 09:00 pay
on 29 February leap → 2028-02-29 09:00 leap
on the 15th pay → 01-15 09:00 pay
2027-03-05 10:00 pay → 03-05 10:00 pay
2027-03-05T10:00+02:00 pay → 03-05 08:00 pay
on 5 July at 10 UTC pay → 07-05 11:00 pay
25/12 at 10 pay → 12-25 10:00 pay
12/25/2027 pay → 12-25 09:00 pay
on 03/04 at 10 pay → 04-03 10:00 or 03-04 10:00 pay
in 30 minutes book the table for tomorrow at 8 → 01-04 07:30 book the table for tomorrow at 8
book the table for Friday at 8 in 30 minutes → 01-04 07:30 book the table for Friday at 8
at 9 prepare the slides for Friday → 01-04 09:00 prepare the slides for Friday
at 9 ask about Friday's meeting → 01-04 09:00 ask about Friday's meeting
look at 3 flats tomorrow → 01-05 09:00 look at 3 flats
at 9 buy sun cream → 01-04 09:00 buy sun cream
at 9 take 1/2 pill → 01-04 09:00 take 1/2 pill
at 9 send the daily report → 01-04 09:00 send the daily report
at 9 tell him as 10 people came → 01-04 09:00 tell him as 10 people came
in 5 minutes a second coffee → 01-04 07:05 a second coffee
in 5 minutes check every server → 01-04 07:05 check every server
in 5 minutes to-do list → 01-04 07:05 to-do list
in 5 minutes open https://x.test/12/25 ☕ → 01-04 07:05 open https://x.test/12/25 ☕
amanhã às 9:30 ligar → 01-05 09:30 ligar
every Monday at 9 standup → repeats
take the pills at 9 every day → repeats
drink water every 2 hours → repeats
daily at 9 stretch → repeats
call Ana → no time
in 1,000 minutes go → no time
on 31 February at 10 pay → remind-no-such-time
2027-13-01 pay → remind-no-such-time
at 25:00 go → remind-no-such-time
at 9am EST go → remind-other-zone
`);

const PORTUGUESE = rows(`
em 30 minutos conferir o deploy → 01-04 07:30 conferir o deploy
daqui a 2 horas sair → 01-04 09:00 sair
daqui a meia hora sair → 01-04 07:30 sair
em uma hora e meia sair → 01-04 08:30 sair
em 1,5 horas sair → 01-04 08:30 sair
em 1h30 sair → 01-04 08:30 sair
amanhã às 9 ligar para a Ana → 01-05 09:00 ligar para a Ana
amanha as 9h30 ligar → 01-05 09:30 ligar
me lembre de ligar para a Ana amanhã às 18h → 01-05 18:00 ligar para a Ana
amanhã às 9 e 30 ligar → 01-05 09:30 ligar
9h ligar → 01-04 09:00 ligar
hoje às 9 da noite ligar → 01-04 21:00 ligar
amanhã de manhã correr → 01-05 09:00 correr
depois de amanhã ao meio-dia almoço → 01-06 12:00 almoço
na próxima sexta às 10 pagar → 01-08 10:00 pagar
semana que vem pagar → 01-11 09:00 pagar
dia 5 de março às 10 pagar → 03-05 10:00 pagar
em 5 de março de 2028 pagar → 2028-03-05 09:00 pagar
no dia 15 pagar → 01-15 09:00 pagar
às 10 pedir a segunda via → 01-04 10:00 pedir a segunda via
comprar as 3 passagens amanhã → 01-05 09:00 comprar as 3 passagens
in 2 hours go → 01-04 09:00 go
toda segunda às 9 reunião → repeats
todos os dias às 8 remédio → repeats
`);

test.each([...ENGLISH.map((row) => [...row, 'en']), ...PORTUGUESE.map((row) => [...row, 'pt'])])(
  'reads “%s”',
  async (typed, expected, language) => {
    expect(await read(typed, { language })).toBe(expected);
    const shouted = ` ${typed.toUpperCase().normalize('NFD').replaceAll(' ', ' \u00a0')}\r\n`;
    expect((await read(shouted, { language })).replace(/\s+/g, ' ').toLowerCase()).toBe(expected.toLowerCase());
  },
);

test('hours are elapsed time over a clock change, while days and clock times keep the local hour', async () => {
  const eve = { zone: 'Europe/Berlin', now: '2027-03-28T00:30+01:00' };
  expect(await read('in 2 hours go', eve)).toBe('03-28 03:30 go');
  expect(await read('in 24 hours go', eve)).toBe('03-29 01:30 go');
  expect(await read('in 1 day go', eve)).toBe('03-29 00:30 go');
  expect(await read('tomorrow at 9 go', eve)).toBe('03-29 09:00 go');
  expect(await read('at 02:30 go', eve)).toBe('03-28 03:30 go');
});

test('today is the day in the person’s own zone', async () => {
  expect(await read('tomorrow at 9 go', { zone: 'Pacific/Auckland', now: '2027-01-04T12:00Z' })).toBe('01-06 09:00 go');
});

test('whatever follows a delay is kept word for word', async () => {
  const word = fc.constantFrom(...'tomorrow at 9 Friday 5 March 03/04 every day é 😀 <b> in 10:30 May'.split(' '));
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 8 }), async (words) => {
      const text = ['Say', ...words].join(' ');
      expect(await read(`in 2h ${text}`)).toBe(`01-04 09:00 ${text}`);
    }),
    { seed: 1, numRuns: 100 },
  );
});
