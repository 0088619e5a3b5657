import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyIn } from '../../adapters/sandbox/money.ts';
import { LOCALES } from '../../domain/script/index.ts';
import { live, reasonOf, resultOf } from './support.ts';

/** Evaluates each key in one run, and expects its value. */
async function gives(cases, locale = 'pt-BR', zone = 'America/Sao_Paulo') {
  const entries = Object.keys(cases).map((code) => `[${JSON.stringify(code)}, ${code}]`);
  expect(await resultOf(`return Object.fromEntries([${entries}])`, { locale }, { zone })).toEqual(cases);
}

test('dates are read and written in the run’s zone', () =>
  gives({
    'dates.zone()': 'America/Sao_Paulo',
    'dates.today()': '2026-09-24T00:00:00-03:00',
    'dates.startOfDay("2026-09-24T01:30:00.123456789Z")': '2026-09-23T00:00:00-03:00',
    'dates.startOfDay("2026-09-24", -24)': '2026-08-31T00:00:00-03:00',
    'dates.addHours("2026-09-24T10:00:00.9", 1.5)': '2026-09-24T11:30:00-03:00',
    'dates.diffDays("2026-09-24T23:59:00", "2026-09-25T00:01:00")': 1,
    'dates.diffDays("2026-09-24", "2025-09-24")': -365,
    'dates.sameDay(now(), "2026-09-25T02:00:00Z")': true,
    'dates.isBefore(now(), "2026-09-24T10:00:00Z")': false,
    'dates.weekday("2026-09-27")': 0,
  }));

test('over a clock change, days keep the wall time and hours are elapsed', () =>
  gives(
    {
      'dates.addDays("2026-10-24T09:00:00", 1)': '2026-10-25T09:00:00Z',
      'dates.addHours("2026-10-24T09:00:00", 24)': '2026-10-25T08:00:00Z',
      'dates.addHours("2026-10-25T01:30:00", 0)': '2026-10-25T01:30:00+01:00',
      'dates.addHours("2026-10-25T01:30:00Z", 0)': '2026-10-25T01:30:00Z',
      'dates.diffDays("2026-03-29", "2026-03-30")': 1,
    },
    'pt-BR',
    'Europe/Lisbon',
  ));

test.each(['"2026-09-24T10:00"', '"2026-02-30"', '"24/09/2026"', 'undefined', '17'])('%s is no date', async (text) => {
  expect(await reasonOf(live(`dates.weekday(${text})`))).toContain('TypeError: dates.weekday');
});

test.each([
  ['pt-BR', 'sábado sáb setembro set'],
  ['en-US', 'Saturday Sat September Sep'],
  ['de-DE', 'Samstag Sa. September Sept.'],
  ['ru-RU', 'суббота сб сентября сент.'],
  ['ja-JP', '土曜日 土 9月 9月'],
])('%s has its names', (locale, names) => gives({ 'dates.format("2026-09-05", "EEEE EEE MMMM MMM")': names }, locale));

test('a pattern copies what it doesn’t know', () =>
  gives({
    'dates.format("2026-03-05T08:07:09", "d \'de\' MMMM, dd/MM/yyyy HH:mm:ss M yy H\'\'!")':
      '5 de março, 05/03/2026 08:07:ss M yy H!',
  }));

const days = (cases) =>
  Object.fromEntries(
    Object.entries(cases).map(([text, day]) => [`dates.parse("${text}")`, day && `${day}T00:00:00-03:00`]),
  );

test('dates are found in text', () =>
  gives(
    days({
      '3/4, or 2026-10-01T10:00': '2026-10-01',
      'vence 05/10': '2026-10-05',
      '5.10.27': '2027-10-05',
      'até 05-10-2028.': '2028-10-05',
      '31/02 ou 3 de março': null,
      '1º de MARÇO de 2027': '2027-03-01',
      '2nd Oct': '2026-10-02',
      '3 items due Sept 30th, 2027': '2027-09-30',
      'May 2027': null,
      'no date': null,
    }),
  ));

test('American routines read the month first, and others know their own months', async () => {
  await gives(days({ '10/05': '2026-10-05', '24/09': '2026-09-24' }), 'en-US');
  await gives(days({ 'le 3 août': '2026-08-03' }), 'fr-FR');
});

test('names sort as people expect', () =>
  gives({ '["Zé", "bia", "Álvaro"].sort((a, b) => a.localeCompare(b))': ['Álvaro', 'bia', 'Zé'] }));

test('amounts are found, read and written', () =>
  gives({
    'money.find("de R$ 1.482,35 por $2")': 'R$ 1.482,35',
    'money.find("3 itens, -1.200,50 reais")': '-1.200,50 reais',
    'money.find("pedido 1042")': null,
    'money.parse("Pedido 7: R$ 2.850.")': 2850,
    'money.parse("R$ 1049,90")': 1049.9,
    'money.parse("1049,90 EUR")': 1049.9,
    'money.parse("€ 1 234,5")': 1234.5,
    'money.parse("US$ -1,234,567.89")': -1234567.89,
    'money.parse("1049.90")': 1049.9,
    'money.parse("5.4712")': 5.47,
    'money.parse("0,125")': 0.13,
    'money.parse("custa 12,50.")': 12.5,
    'money.parse(2.856)': 2.86,
    'money.parse("grátis.")': null,
    'money.parse("10-20")': null,
    'money.format(-1234.5, "BRL")': '-R$ 1.234,50',
    'money.format(1234.5, "USD")': '$1,234.50',
    'money.format(1234.5, "EUR")': '€ 1.234,50',
    'money.format(-0.001)': 'R$ 0,00',
    'money.format(3, "CHF")': 'CHF 3,00',
  }));

test('English and French amounts have their own separators', async () => {
  await gives({ 'money.format(1234.5, "GBP")': '£ 1,234.50' }, 'en-US');
  await gives({ 'money.format(1234.5, "EUR")': '€ 1 234,50' }, 'fr-FR');
});

test('what is written as money reads back the same, in every locale', () => {
  const currency = fc.constantFrom('BRL', 'USD', 'EUR', 'GBP');
  const roundTrip = fc.property(fc.constantFrom(...LOCALES), currency, fc.nat(), (locale, code, cents) => {
    const { format, parse } = moneyIn(locale);
    return parse(`Total: ${format(cents / 100, code)}.`) === cents / 100;
  });
  fc.assert(roundTrip, { seed: 1 });
});
