import { describe, expect, test, vi } from 'vitest';
import { Denial, Refusal, RetryLater, t, Wait } from '../../domain/core/index.ts';
import { engine, live, reasonOf, resultOf, routine } from './support.ts';

const FEED = { capabilities: ['http.getJSON:API.example.com', 'web.read:example.com:8080', 'notify.send'] };
const failing = (error) => ({ host: { call: () => Promise.reject(error) } });

describe('a script that misbehaves fails with its reason, and the next one runs', () => {
  test.concurrent.for([
    ['an endless loop', 'for (;;) try { for (;;); } catch {}', 'over 5 seconds'],
    ['a built-in loop', '[].indexOf.call({ length: 2 ** 40 }, 1)', 'over 5 seconds'],
    ['endless promises', 'for (;;) await dates.today()', 'over 5 seconds'],
    ['hoarding', 'const all = []; for (;;) try { all.push(new ArrayBuffer(1e7)) } catch {}', 'over 128 MB'],
    ['one huge buffer', 'new ArrayBuffer(2 ** 31 - 1)', 'over 128 MB'],
    ['recursion', 'const dive = () => dive() + 1; dive()', 'nested too deeply'],
    ['recursion in a built-in', 'JSON.parse("[".repeat(1e6))', 'nested too deeply'],
    ['a deep argument', 'let a = []; for (let i = 0; i < 300; i++) a = [a]; notify.send(a)', 'nested too deeply'],
    ['a huge argument', 'notify.send({ text: "x".repeat(2e6) })', 'over 1 MB'],
    ['a promise that never settles', 'await new Promise(() => {})', 'never settles'],
    ['a disguised undeclared call', 'try { globalThis["gm" + "ail"].send({}) } catch {}', 'called gmail.send, which'],
    ['a hidden undeclared call', 'try { gmail.send({}) } catch {}', 'called gmail.send, which its manifest'],
    ['endless calls', 'for (;;) try { notify.send() } catch {}', 'over 500 calls'],
    ['too much state', 'state.set("a", "é".repeat(33000))', 'over 64 KB'],
    ['a slip', '\n\nnull.x', "at line 3: TypeError: cannot read property 'x' of null"],
    ['bad syntax', 'let = = 1', 'SyntaxError'],
    ['a thrown value', 'throw { code: 7 }', '{"code":7}'],
  ])('%s', async ([, body, reason], { expect }) => {
    expect(await reasonOf(live(body, {}, { mode: 'test' }))).toContain(reason);
    expect(await resultOf('return 1 + 1')).toBe(2);
  });
});

test('calls look synchronous, whatever their arguments', async () => {
  const body = 'return [notify.send().args, (await notify.send("a")).args, notify.send(1, [2]).args]';
  expect(await resultOf(body)).toEqual([{}, 'a', [1, [2]]]);
});

test('run may be plain or a constant, and work that it did not await still finishes', async () => {
  const written = (code) => live('', {}, { routine: { ...routine(''), code } });
  const code =
    'const later = async () => { await 0; state.set("k", 1) }; const run = () => { later(); return 3 } // end';
  expect(await written(code)).toEqual({ result: 3, state: { k: 1 }, logs: [] });
  expect(await reasonOf(written('function main() {}'))).toContain('no run() function');
});

test('nothing but the declared functions exists, and nothing survives a run', async () => {
  await live('globalThis.left = 1; Array.prototype.left = 1');
  const names = ['left', '[].left', 'fetch', 'setTimeout', 'Intl', 'require', 'process', 'gmail', 'routines'];
  expect(await resultOf(`return [${names.map((name) => `typeof ${name}`)}]`)).toEqual(names.map(() => 'undefined'));
});

test('a three-part name is reached both ways', async () => {
  const script = {
    ...{ now: 0, zone: 'UTC', locale: 'en-US', seed: 0, params: {}, event: {}, state: {} },
    code: 'const run = () => [a.b.c(), a["b.c"]()]',
    functions: ['a.b.c'],
    scriptMs: 30_000,
    overallMs: 30_000,
  };
  const outside = { call: async (name) => ({ value: name }), log() {} };
  expect(await engine.sandbox.run(script, outside)).toEqual({ result: ['a.b.c', 'a.b.c'], state: {} });
  expect(await engine.sandbox.run({ ...script, overallMs: 0 }, outside)).toEqual({ fault: 'overall' });
});

test('the clock and the dice follow the run, so that a replay takes the same path', async () => {
  const body = `return [now(), Date.now(), new Date().getHours(), new Date(2026, 0, 1).toISOString(),
    Math.random(), Math.random()]`;
  const run = (seed) => resultOf(body, {}, { zone: 'Europe/Lisbon', seed });
  const [first, again, other] = [await run(1), await run(1), await run(2)];
  expect(first.slice(0, 4)).toEqual(['2026-09-24T11:00:00+01:00', 1790244000000, 11, '2026-01-01T00:00:00.000Z']);
  expect(again).toEqual(first);
  expect(new Set([first[4], first[5], other[4]]).size).toBe(3);
});

test('state holds copies, params and the event are frozen, and logs are kept', async () => {
  const body = `const list = [1]; state.set('list', list); list.push(2); state.get('list').push(3); state.delete('old');
    event.items.push = 0; params.where[0] = 'x'; log('saw', { n: 1 }); log('nul\\0 and 😀');
    return [state.keys(), state.get('none'), state.get('toString'), event, params]`;
  const params = [{ name: 'where', type: 'destinations', default: ['a'] }];
  expect(await live(body, { params }, { state: { old: 1, stays: 2 } })).toEqual({
    result: [['list', 'stays'], null, null, { items: [] }, { where: ['a'] }],
    state: { stays: 2, list: [1] },
    logs: ['saw {"n":1}', 'nul\0 and 😀'],
  });
  expect(await reasonOf(live('state.set("", 1)'))).toContain('needs a key');
  expect((await live('for (let i = 0; i < 999; i++) log(i)')).logs).toHaveLength(200);
});

test('a large answer arrives whole', async () => {
  const rows = Array.from({ length: 40_000 }, (_, id) => ({ id, title: 'ação '.repeat(20) }));
  expect(await resultOf('return notify.send().at(-1)', {}, { host: { call: async () => rows } })).toEqual(rows.at(-1));
});

test('a refusal can be caught, and is the cause when it is not', async () => {
  const caught = 'try { notify.send() } catch (error) { return error.message }';
  expect(await resultOf(caught, {}, failing(new Refusal(t('approval-denied'))))).toBe('notify.send: It was denied.');
  const denial = new Denial(t('approval-denied'));
  const failure = await live('log("before"); notify.send()', {}, failing(denial)).catch((error) => error);
  expect(failure).toMatchObject({ text: denial.text, logs: ['before'] });
  expect(failure.cause).toBe(denial);
});

test.each([new Wait(), new RetryLater(t('error-unexpected'))])('%s ends the script uncatchably', async (thrown) => {
  const call = vi.fn(() => Promise.reject(thrown));
  await expect(live('try { notify.send() } finally { notify.send() }', {}, { host: { call } })).rejects.toBe(thrown);
  expect(call).toHaveBeenCalledOnce();
});

test('an abort stops a script in the middle of a loop', async () => {
  const stop = new AbortController();
  const call = async () => void setImmediate(() => stop.abort(new Error('stopped')));
  await expect(live('notify.send(); for (;;);', {}, { signal: stop.signal, host: { call } })).rejects.toThrow(
    'stopped',
  );
});

test('a slow call holds up no other routine', async () => {
  const held = live('return notify.send()', {}, { host: { call: () => resultOf('return "other"') } });
  expect((await held).result).toBe('other');
});

test.each([
  ['http.getJSON("https://api.EXAMPLE.com/a")', 'did not fail'],
  ['web.read({ url: "http://example.com:8080/" })', 'did not fail'],
  ['web.read({ url: "no address" })', 'did not fail'],
  ['web.read({ url: "http://example.com/" })', 'reach example.com with web.read'],
  ['web.read({ url: "https://api.example.com/" })', 'reach api.example.com with web.read'],
  ['http.getJSON("https://www.api.example.com")', 'reach www.api.example.com'],
  ['http.getJSON("https://api.example.com@other.example/")', 'reach other.example'],
])('hosts must be declared exactly: %s', async (call, reason) => {
  const host = { call: vi.fn() };
  expect(await reasonOf(live(`try { ${call} } catch {}`, FEED, { host }))).toContain(reason);
  if (reason.startsWith('reach')) expect(host.call).not.toHaveBeenCalled();
});

test('judgments and texts carry their wording, and texts run out', async () => {
  const manifest = { judgments: { urgent: 'Is it urgent?' }, writes: { gist: 'Sum it up.' } };
  const host = { judge: vi.fn(async () => 0.7), write: vi.fn(async () => 'short') };
  const body = 'return [judge.urgent("a"), write.gist("b")]';
  expect(await resultOf(body, manifest, { host })).toEqual([{ p: 0.7 }, { text: 'short' }]);
  expect(host.judge).toHaveBeenCalledWith({ key: '1', name: 'urgent', question: 'Is it urgent?', item: 'a' });
  expect(await reasonOf(live('for (;;) write.gist(1)', manifest, { host }))).toContain('over 20 written texts');
  expect(host.write).toHaveBeenCalledTimes(21);
});

describe('helpers', () => {
  const using = (id, helpers, body = `try { return routines.run('${id}') } catch {}`) =>
    live(body, { uses: [id] }, { id: 'root', host: { helper: async ({ id }) => helpers[id] } });
  const calling = (id) => ({ routine: routine(`return routines.run('${id}')`, { uses: [id] }) });

  test('run with overlaid settings, their own state and no event, and their changes are dropped', async () => {
    const params = ['a', 'b'].map((name) => ({ name, type: 'number' }));
    const body = 'state.set("n", 9); return [params, state.get("own"), event, notify.send().key]';
    const sum = { routine: routine(body, { params }), params: { a: 1, b: 2 }, state: { own: true } };
    expect(await using('sum', { sum }, 'return routines.run("sum", { b: "3,5" })')).toMatchObject({
      result: [{ a: 1, b: 3.5 }, true, { items: [] }, '2'],
      state: {},
    });
  });

  test('stay within the caller’s reach, three to a chain, with no loops', async () => {
    const leaf = { routine: routine('return "leaf"') };
    expect((await using('a', { a: calling('leaf'), leaf })).result).toBe('leaf');
    expect(await reasonOf(using('a', { a: calling('b'), b: calling('leaf'), leaf }))).toContain('more than 3');
    expect(await reasonOf(using('a', { a: calling('root') }))).toContain('running itself');
    expect(await reasonOf(using('a', { a: { routine: routine('', FEED) } }))).toContain('needs http.getJSON:API');
    expect(await reasonOf(using('a', { leaf }, 'routines.run("leaf")'))).toContain('doesn’t list');
    expect(await reasonOf(using('a', {}, 'routines.run("a")'))).toContain('isn’t here');
  });
});
