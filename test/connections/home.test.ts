import { expect, test } from 'vitest';
import { houseWith } from './desk.ts';
import { accountsAt, fakeService } from './service.ts';

const STATES = Object.entries({
  'light.desk': ['on', { friendly_name: 'Desk', brightness: 120, rgb_color: null }],
  'light.hall': ['off'],
  'light.shed': ['unavailable'],
  'lock.door': ['locked'],
  'cover.garage': ['closed'],
  'script.leave': ['off'],
  'group.lamps': ['on', { entity_id: ['light.desk', 'light.hall', 'group.lamps'] }],
  'group.front': ['on', { entity_id: ['light.hall', 'lock.door'] }],
  'scene.film': ['unknown', { entity_id: ['group.lamps'] }],
  'scene.welcome': ['unknown', { entity_id: ['group.front'] }],
  'scene.bridge': ['unknown'],
}).map(([entity_id, [state, attributes]]) => ({ entity_id, state, attributes, last_changed: '2027-01-04T06:00:00Z' }));

async function home() {
  const services = ['light/turn_off', 'scene/turn_on', 'scene/apply', 'lock/unlock'].map((name) => [
    `POST /api/services/${name}`,
    [],
  ]);
  const service = await fakeService({ 'GET /api/states': STATES, ...Object.fromEntries(services) });
  const house = await houseWith({ ha: accountsAt(service.url).ha });
  const command = (name, entity_id, data) => ({
    domain: name.split('.')[0],
    service: name.split('.')[1],
    entity_id,
    data,
  });
  return { house, command, changes: () => service.requests.filter(({ body }) => body) };
}

test('undo puts back the earlier state of each device, through scenes and groups', async () => {
  const { house, command, changes } = await home();
  expect(await house.call('ha.states', 'Light')).toMatchObject([
    { name: 'Desk', state: 'on' },
    { name: 'light.hall' },
    {},
  ]);
  const entities = {
    'light.desk': { state: 'on', brightness: 120, friendly_name: 'Desk' },
    'light.hall': { state: 'off' },
  };
  for (const args of [command('light.turn_off', 'light.desk, Light.Hall'), command('scene.turn_on', 'scene.film')]) {
    expect(await house.call('ha.call', args)).toEqual({ ok: true });
    await house.undo();
    expect([changes().at(-1).route, changes().at(-1).body]).toEqual(['POST /api/services/scene/apply', { entities }]);
  }
  expect(changes()[0].body).toEqual({ entity_id: ['light.desk', 'light.hall'] });
});

test('a lock or a cover cannot be reached without a yes, however it is named', async () => {
  const { house, command, changes } = await home();
  const refused = [
    [/ha.critical/, command('lock.unlock', 'lock.door')],
    [/ha.critical/, command(' LOCK.unlock', 'all')],
    [/ha.critical/, command('homeassistant.turn_on', 'cover.garage')],
    [/ha.critical/, command('homeassistant.toggle', 'light.desk,cover.garage')],
    [/ha.critical/, command('homeassistant.turn_off', 'group.front')],
    [/ha.critical/, command('homeassistant.restart', 'light.desk')],
    [/ha.critical/, command('scene.turn_on', 'scene.welcome')],
    [/ha.critical/, command('scene.turn_on', 'scene.bridge')],
    [/ha.critical/, command('script.turn_on', 'script.leave')],
    [/ha.critical/, command('light.turn_off', 'light.desk', { also: ['lock.door'] })],
    [/can’t name devices/, command('scene.apply', 'scene.film', { entities: { 'lock.door': 'unlocked' } })],
    [/can’t name devices/, command('homeassistant.turn_on', 'light.desk', { area_id: 'garage' })],
    [/no device/, command('homeassistant.turn_on', 'all')],
    [/no device/, command('light.turn_off', 'light.attic')],
    [/can’t reach/, command('light.turn_off', 'light.shed')],
    [/not a valid name/, { domain: 'light', service: '../lock/unlock', entity_id: 'light.desk' }],
  ];
  for (const [words, args] of refused) expect(await house.call('ha.call', args), JSON.stringify(args)).toMatch(words);
  await house.confirmed('ha.critical', command('lock.unlock', 'lock.door'));
  expect(changes()).toEqual([]);
  await house.owner.tap('Approve once');
  expect(changes()).toMatchObject([{ route: 'POST /api/services/lock/unlock', body: { entity_id: 'lock.door' } }]);
});
