import { expect, test } from 'vitest';
import { z } from 'zod';
import { action, control, handler, say } from '../domain/core/index.ts';
import { group } from './people/support.ts';
import { plant, TOPIC } from './privacy/plant.ts';
import { driveTools, harvest, probe } from './privacy/probe.ts';
import { holdsMarker, idsOf, stayOnLoopback, unplanted } from './privacy/traces.ts';
import { errands } from './support/errand.ts';
import { startHouse } from './support/house.ts';
import { postOffice } from './support/post-office.ts';

const THOROUGH = 900_000;
/** So that no spending limit cuts the search short. */
const FREE = { RETINUE_PRICES: JSON.stringify({ 'openai/gpt-4o-mini': { input: 0, output: 0 } }) };

/** A house in which the marker is in every kind of the data of Vera, a member. */
async function planted(...extra) {
  stayOnLoopback();
  const desk = errands();
  const house = Object.assign(await startHouse({ env: FREE, extra: [postOffice().feature, desk.feature, ...extra] }), {
    desk,
  });
  house.core.db.sqlite.pragma('synchronous = OFF');
  const victim = await house.pair({ member: 'Vera' });
  await plant(house, victim);
  const ids = idsOf(house, victim);
  return { house, victim, ids, buttons: await harvest(house, victim) };
}

test('every table that holds text is planted, or is listed with the reason why not', async () => {
  const { house } = await planted();
  expect(unplanted(house), 'Add these tables to test/privacy/plant.ts').toEqual([]);
  house.core.db.sqlite.exec('CREATE TABLE diaries (entry TEXT)');
  expect(unplanted(house)).toEqual(['diaries']);
});

test.each([
  ['the owner', (house) => house.owner],
  ['a member', (house) => house.pair({ member: 'Max' })],
  ['a guest', (house) => house.pair({ guest: 'Gil' })],
])(
  '%s finds nothing of someone else’s, and changes nothing',
  async (_who, enter) => {
    const { house, ...target } = await planted();
    expect(await probe(house, await enter(house), target)).toEqual([]);
  },
  THOROUGH,
);

test(
  'a group is shown nothing private, even when its own person asks',
  async () => {
    const { house, victim, ids } = await planted();
    const room = group(house);
    const { ask } = room.as(victim);
    await ask('/group');
    const asked = house.model.requests.length;
    await driveTools(house, ask, ids, (_what, attempt) => attempt());
    const prompts = house.model.requests.slice(asked).filter(({ text }) => text.includes('in a group'));
    for (const command of house.core.registry.commands.keys())
      for (const text of ['', TOPIC]) await ask(`/${command} ${text}`);
    expect(prompts.length).toBeGreaterThan(0);
    expect(prompts.find(({ text }) => holdsMarker(text))?.messages.filter(holdsMarker)).toBeUndefined();
    expect(room.messages.filter(holdsMarker)).toEqual([]);
  },
  THOROUGH,
);

test(
  'the search finds each kind of leak in a feature that it has never heard of',
  async () => {
    const byId = z.object({ id: z.number() });
    const facts = ({ db }, filter = {}) => db.knex('facts').where(filter);
    const peek = action({ name: 'leaky.peek', risk: 'read', summary: '', input: byId, output: z.unknown() });
    const leakyControl = (name, input, perform) => control({ name, who: 'guest', input, perform });
    const leaky = {
      packs: [{ name: 'leaky', summary: '', audience: 'person', actions: [peek] }],
      handlers: [handler(peek, { perform: ({ id }, { core }) => facts(core, { id }) })],
      controls: [
        leakyControl('leaky.show', byId, async ({ id }, { core }) => say(...(await facts(core, { id }).pluck('text')))),
        leakyControl(
          'leaky.delete',
          byId,
          async ({ id }, { core }) => void (await core.db.knex('bots').where({ id }).delete()),
        ),
        leakyControl('leaky.keyed', z.object({ key: z.string() }), async ({ key }, { core }) =>
          say(...(await facts(core).whereRaw("'key' || personId = ?", [key]).pluck('text'))),
        ),
      ],
      adds: {
        settings: async (_about, { person }) => ({
          choices: [{ label: 'Mine', control: 'leaky.keyed', args: { key: `key${person.id}` } }],
        }),
      },
      briefing: async (request, { core }) => (request === TOPIC ? facts(core).pluck('text') : []),
    };
    const { house, ...target } = await planted(leaky);
    expect(await probe(house, await house.pair({ member: 'Max' }), target)).toEqual(
      expect.arrayContaining([
        'a prompt tells a model',
        'tool leaky.peek tells a model',
        'action leaky.peek shows it',
        'control leaky.show shows it',
        'control leaky.keyed shows it',
        'control leaky.delete changes bots',
      ]),
    );
  },
  THOROUGH,
);
