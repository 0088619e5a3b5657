import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { costOf } from '../../domain/core/index.ts';
import { startHouse } from '../support/house.ts';
import { realPrograms } from './coders.ts';
import { EMAIL, EXPIRED } from './logins.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const PROGRAMS = [
  {
    name: 'claude-code/sonnet',
    call: (tool, args) => ({ tool: `mcp__retinue__${tool}`, args }),
    foreign: ({ tools }) => tools.map(({ name }) => name).filter((name) => !name.startsWith('mcp__retinue__')),
    left: [],
    login: '.claude/.credentials.json',
    usedUp: () =>
      Response.json(
        { type: 'error', error: { type: 'rate_limit_error', message: 'Limit' } },
        {
          status: 429,
          headers: {
            'anthropic-ratelimit-unified-status': 'rejected',
            'anthropic-ratelimit-unified-representative-claim': 'five_hour',
          },
        },
      ),
  },
  {
    name: 'codex/gpt-6.1-sol',
    call: (tool, args) => ({ tool, namespace: 'mcp__retinue', args }),
    foreign: ({ input, tools = input.flatMap((item) => item.tools ?? []) }) =>
      tools
        .filter(({ name }) => name !== 'mcp__retinue')
        .flatMap((tool) => (tool.tools ?? [tool]).map(({ name }) => name)),
    login: '.codex/auth.json',
    // These only read our server's resources, of which it has none.
    left: ['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
    usedUp: () => Response.json({ error: { type: 'usage_limit_reached', plan_type: 'plus' } }, { status: 429 }),
  },
];

describe.each(PROGRAMS)('$name', ({ name, call, foreign, left, login, usedUp }) => {
  async function start() {
    const programs = await realPrograms();
    const house = await startHouse({ env: { ...programs.env, RETINUE_MODEL: name } });
    return Object.assign(house, programs);
  }

  test('completes a turn with our tools behind the gate, and with none of its own', async () => {
    const { maker, owner, core, write, environment, web } = await start();
    write('notes.txt', 'planted in a file');
    write('.claude/CLAUDE.md', 'planted in memory');
    web.pages['/weather'] = { sky: 'drizzle' };
    maker.script(
      call('open_pack', { name: 'http' }),
      ['One moment.', call('http_getJSON', { url: `${web.url}/weather` }), call('memory_search', { query: 'rain' })],
      'It will drizzle.',
    );
    const said = await owner.say(`Check ${web.url}/weather and @${environment.HOME}/notes.txt`);
    expect(said).toContain('It will drizzle.');
    const steps = await core.db.table('steps').whereNotNull('action').orderBy('action');
    expect(steps).toMatchObject([
      { action: 'http.getJSON', state: 'done' },
      { action: 'memory.search', state: 'done' },
    ]);

    expect(maker.requests).toHaveLength(3);
    expect(maker.requests[2].text).toContain('drizzle');
    for (const request of maker.requests) {
      expect(foreign(request)).toEqual(left);
      expect(JSON.stringify(request)).not.toMatch(new RegExp(`planted in|truncated|${environment.OPENAI_API_KEY}`));
    }
    const entry = { model: name, subscription: true, amount: costOf(maker.usage, await core.models.price(name)) };
    expect(await core.db.table('ledger')).toMatchObject([entry, entry, entry]);
  });

  test('tells its model nothing of the subscriber’s, and renews the login where they keep it', async () => {
    const { maker, signIn, owner, write, env } = await start();
    for (const [file, saved] of Object.entries(EXPIRED)) write(file, JSON.stringify(saved));
    for (const file of ['.claude/CLAUDE.md', '.codex/AGENTS.md', '.codex/AGENTS.override.md']) write(file, 'planted');
    const saved = (file) => readFileSync(join(env.HOME, file), 'utf8');
    expect([await owner.say('hi'), await owner.say('again')]).toEqual(['Done.', 'Done.']);
    for (const { text, headers } of maker.requests) {
      expect(text).not.toMatch(new RegExp(`planted|${EMAIL}|Subscriber`));
      expect(headers.authorization).toBe(`Bearer ${signIn.renewed}`);
    }
    expect(saved(login)).toContain('second-refresh');
    expect(JSON.parse(saved('.claude.json'))).toEqual(EXPIRED['.claude.json']);
  });

  test('finds a login that is not in the usual folder', async () => {
    const { maker, signIn, write, env } = await realPrograms();
    write(`moved/${login}`, JSON.stringify(EXPIRED[login]));
    const moved = { CLAUDE_CONFIG_DIR: `${env.HOME}/moved/.claude`, CODEX_HOME: `${env.HOME}/moved/.codex` };
    const { owner } = await startHouse({ env: { ...env, ...moved, RETINUE_MODEL: name } });
    expect(await owner.say('hi')).toBe('Done.');
    expect(maker.requests[0].headers.authorization).toBe(`Bearer ${signIn.renewed}`);
  });

  test('makes no call but the one that was reserved, even after a malformed answer', async () => {
    const { maker, owner, core } = await start();
    maker.script({ tool: 'nonsense', args: {} }, { ...call('memory_search'), args: 'not an object' });
    await owner.say('hi');
    const price = await core.models.price(name);
    expect(maker.requests[0].text).not.toMatch(/\b\d{1,5} weighted tokens left|USD budget/);
    expect(await core.db.table('ledger').pluck('amount')).toEqual(maker.requests.map(() => costOf(maker.usage, price)));
  });

  test('sees a picture, and recovers from a tool that does not exist', async () => {
    const { maker, owner, telegram } = await start();
    maker.script(call('nonsense', {}), 'A green dot.');
    const photo = [{ ...telegram.keep(Buffer.from(PIXEL, 'base64')), width: 1, height: 1 }];
    expect(await owner.say(undefined, { photo, caption: 'What is it?' })).toContain('A green dot.');
    expect(maker.requests[0].text).toMatch(/"type":"(input_)?image"/);
  });

  test('is tried in set-up, and says when its plan is used up', async () => {
    const { maker, owner, command } = await start();
    expect(await command('setup.model', { name: name.split('/')[0], entries: {} })).toMatchObject({ ok: true });
    maker.otherwise = usedUp;
    expect(await owner.say('hi')).toContain('is used up for now');
  });
});

test('Claude Code is held to the output cap, and stopped from writing on past it', async () => {
  const { maker, env } = await realPrograms();
  const { owner } = await startHouse({
    env: { ...env, RETINUE_MODEL: 'claude-code/sonnet', RETINUE_DAILY_LIMIT_USD: '0.03' },
  });
  maker.cut = true;
  maker.script('Chapter one');
  expect(await owner.say('Write a novel')).toMatch(/Chapter one.*cut/s);
  expect(maker.requests).toHaveLength(1);
  expect(maker.requests[0].max_tokens).toBeLessThan(2000);
  expect(maker.requests[0].headers.authorization).toBe('Bearer loopback-login');
});

test('with a token, Claude Code does not tell its model whose login is saved', async () => {
  const { maker, env, write } = await realPrograms();
  write('.claude.json', JSON.stringify({ oauthAccount: { accountUuid: '1', emailAddress: 'owner@example.org' } }));
  const token = { RETINUE_MODEL: 'claude-code/sonnet', CLAUDE_CODE_OAUTH_TOKEN: 'loopback-token' };
  const { owner } = await startHouse({ env: { ...env, ...token } });
  expect(await owner.say('hi')).toBe('Done.');
  expect(maker.requests[0].headers.authorization).toBe('Bearer loopback-token');
  expect(maker.requests[0].text).not.toContain('owner@example.org');
});
