import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const NOW = '2027-03-08T08:00:00+01:00';

export const sent = (text) => ({ capability: 'notify.send', args: { text }, result: { ok: true } });

export function save(folder, name, value) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
  return file;
}

const RIVER = 'https://water.example/gauges/mill';
const reading = (level) => [{ capability: 'http.getJSON', result: { station: 'Old Mill Bridge', level } }];

/** One reading against a limit. */
export const river = {
  reading,
  trace: {
    id: 'river',
    request: 'Every hour check the river at the mill, and warn me if it is above 2.50 metres.',
    now: NOW,
    calls: [{ ...reading(2.8361)[0], args: RIVER }, sent('Old Mill Bridge is at 2.84 m.')],
    expect: [{ capability: 'notify.send', count: 1, contains: ['2.84'] }],
  },
  holdout: { now: NOW, responses: reading(1.9077), expect: [{ capability: 'notify.send', count: 0 }] },
  routine: ({
    when = 'level > params.limit',
    text = "station + ' is at ' + level.toFixed(2) + ' m.'",
    ...rest
  } = {}) => ({
    name: 'River watch',
    description: 'Warns of high water.',
    manifest: {
      schedule: '0 * * * *',
      locale: 'en-US',
      capabilities: ['http.getJSON:water.example', 'notify.send'],
      params: [{ name: 'limit', label: 'Limit', type: 'number', default: 2.5 }],
      ...rest.manifest,
    },
    code: `async function run() {
      const { station, level } = await http.getJSON('${RIVER}');
      if (${when}) await notify.send({ text: ${text} });
    }`,
    tests: rest.tests ?? [
      { name: 'high', now: NOW, responses: reading(3.3), expect: [{ capability: 'notify.send', count: 1 }] },
    ],
  }),
};
