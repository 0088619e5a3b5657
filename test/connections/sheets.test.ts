import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { signIn as signInToAdmin } from '../admin/browser.ts';
import { houseWith } from './desk.ts';
import { fakeGoogle, googleError } from './google.ts';

const sheet = 'https://docs.google.com/spreadsheets/d/book-1/edit';

async function open(env = {}) {
  const book = { Costs: [['Item', 'Price']], "Ana's": [], next: undefined };
  const titles = ['Costs', "Ana's"];
  const google = await fakeGoogle((path, query, body) => {
    const [, id, range = '', verb] =
      /^\/v4\/spreadsheets\/([\w-]+)(?:\/values\/(.*?))?(?::(append|clear|batchUpdate))?$/.exec(path);
    const { next } = book;
    book.next = undefined;
    if (next) return next;
    if (id !== 'book-1') return googleError(404, 'Requested entity was not found.');
    const title = /^'(.*)'/.exec(range)?.[1].replace("''", "'") ?? 'Costs';
    const [rows, name] = [book[title], title === 'Costs' ? title : "'Ana''s'"];
    if (verb === 'batchUpdate') {
      const { sheetId, startIndex, endIndex } = body.requests[0].deleteDimension.range;
      book[titles[sheetId]].splice(startIndex, endIndex - startIndex);
    } else if (verb === 'clear') rows.length = 0;
    else if (verb === 'append') {
      const stored = (cell) =>
        query.get('valueInputOption') !== 'RAW' && /^[=+]/.test(cell) ? 'a formula' : (cell ?? '');
      const last = rows.push(...body.values.map((row) => row.map(stored)));
      return {
        updates: {
          updatedRange: `${name}!A${last - body.values.length + 1}:B${last}`,
          updatedRows: body.values.length,
        },
      };
    } else if (range) return { range: `${name}!A1:Z1000`, ...(rows.length > 0 && { values: rows }) };
    return { sheets: titles.map((each, sheetId) => ({ properties: { sheetId, title: each } })) };
  });
  const house = await houseWith({ sheets: { refresh_token: 'refresh-1' } }, { env: { ...google.env, ...env } });
  return Object.assign(house, { google, book });
}

test('appended text stays text', async () => {
  const { call } = await open();
  const values = [
    ['=IMPORTXML("x")', 4.5],
    ['+351 912', true],
  ];
  expect(await call('sheets.append', { sheet, values })).toEqual({ ok: true, range: 'Costs!A2:B3', rows: 2 });
  expect((await call('sheets.read', { sheet: 'book-1' })).values).toEqual([['Item', 'Price'], ...values]);
});

test('undo removes just the appended rows, even once they have moved, and never rows that were edited', async () => {
  const { call, undo, book } = await open();
  for (const item of ['Tea', 'Milk', 'Rice']) await call('sheets.append', { sheet, values: [[item, null]] });
  await undo('C');
  await undo('B');
  expect(book.Costs).toEqual([
    ['Item', 'Price'],
    ['Rice', ''],
  ]);
  book.Costs[1].push('my note');
  expect(await undo()).toContain('I removed nothing');
  expect(book.Costs).toHaveLength(2);
});

test('the tab in the address is the one that is used', async () => {
  const { call, confirmed, book } = await open();
  const tab = `${sheet}?gid=1#gid=1`;
  await call('sheets.append', { sheet: tab, values: [['Hers']] });
  expect(book["Ana's"]).toEqual([['Hers']]);
  expect(await confirmed('sheets.clear', { sheet: tab, range: 'A1:B9' })).toEqual({ ok: true });
  expect((await call('sheets.read', { sheet: tab })).values).toEqual([]);
  expect(book.Costs).toHaveLength(1);
  expect(await call('sheets.read', { sheet: `${sheet}#gid=9` })).toContain('tab is no longer');
});

test('each fault has its own outcome', async () => {
  const { call, book, owner } = await open();
  expect(await call('sheets.read', { sheet: '../drive' })).toContain('not a spreadsheet’s address');
  expect(await call('sheets.read', { sheet: 'book-2' })).toContain('Google refused: Requested entity was not found.');
  book.next = googleError(429, 'Quota exceeded', { 'retry-after': '30' });
  expect(await call('sheets.append', { sheet, values: [['Tea']] })).toContain('busy or down (429)');
  book.next = 'drop';
  await call('sheets.append', { sheet, values: [['Tea']] });
  expect(owner.news()).toContain('I won’t repeat it blindly');
});

test.each(['<html>OK</html>', '{"updates": {'])(
  'an append that is answered with %s may have happened',
  async (body) => {
    const { call, book, owner } = await open();
    book.next = new Response(body);
    await call('sheets.append', { sheet, values: [['Tea']] });
    expect(owner.news()).toContain('I won’t repeat it blindly');
  },
);

describe('Google’s sign-in', () => {
  async function signIn({ core }, verifier) {
    const { oauth } = core.accounts.kind('sheets');
    const redirectUri = 'https://house.test/oauth/callback';
    const challenge = createHash('sha256').update('verifier').digest('base64url');
    const back = await fetch(await oauth.start({ core, redirectUri, state: 's', challenge }), { redirect: 'manual' });
    const code = new URL(back.headers.get('location')).searchParams.get('code');
    return oauth.finish({ core, redirectUri, code, verifier }).catch(({ text }) => core.english(text));
  }

  test('is set up once by the owner, and then serves everyone’s accounts from /admin', async () => {
    const house = await open({ GOOGLE_CLIENT_ID: '', GOOGLE_CLIENT_SECRET: '' });
    const owner = await signInToAdmin(house.owner);
    expect((await owner.open('/accounts/mail')).text).toMatch(/App password.*Google client id/i);
    await owner.open('/accounts/sheets');
    await owner.submit('Save', house.google.env);

    const rui = await house.pair({ member: 'Rui' });
    const visitor = await signInToAdmin(rui);
    await visitor.open('/accounts/sheets');
    const leaving = await visitor.submit('Go to its sign-in');
    const back = await fetch(leaving.headers.get('refresh').replace('0; url=', ''), { redirect: 'manual' });
    await visitor.open(back.headers.get('location'));
    expect(await house.call('sheets.read', { sheet }, rui.id)).toMatchObject({ values: [['Item', 'Price']] });
  });

  test('gives an account only for the right verifier, with all the access asked for', async () => {
    const house = await open();
    expect(await signIn(house, 'verifier')).toEqual({ address: 'ana@home.test', refresh_token: 'refresh-1' });
    expect(await signIn(house, 'another')).toContain('Start it again');
    house.google.withheld = true;
    expect(await signIn(house, 'verifier')).toContain('tick every box');
  });

  test('is refreshed when its token lapses or is turned down, and says how to mend it once withdrawn', async () => {
    const { call, google, pass } = await open();
    const read = () => call('sheets.read', { sheet });
    await read();
    await read();
    expect(google.issued).toBe(1);
    await pass(3_600_000);
    await read();
    google.tokens.clear();
    expect(await read()).toHaveProperty('values');
    expect(google.issued).toBe(3);
    google.tokens.clear();
    google.grants.clear();
    expect(await read()).toContain(
      'sign-in for Google Sheets has expired or was withdrawn. Connect it again in /admin',
    );
  });

  test.each([
    ['', 'is not set up'],
    ['stale', 'client id or secret'],
  ])('with the client secret “%s” points at the owner', async (secret, words) => {
    const { check } = await open({ GOOGLE_CLIENT_SECRET: secret });
    expect(await check('sheets', { refresh_token: 'refresh-1' })).toContain(words);
  });
});
