import { expect } from 'vitest';

/** A routine whose `run` is `body`. It runs daily at 08:00, and reaches the loopback site as get(path) and post(path, body). */
export function routine({ web }, body, { name = 'Morning', ...manifest } = {}) {
  return {
    name,
    manifest: {
      schedule: '0 8 * * *',
      locale: 'en-US',
      capabilities: ['notify.send', `http.getJSON:${web.host}`, `http.postJSON:${web.host}`],
      ...manifest,
    },
    code: `const tell = (text) => notify.send({ text });
const get = (path) => http.getJSON('${web.url}' + path);
const post = (path, body) => http.postJSON({ url: '${web.url}' + path, body });
async function run() { ${body} }`,
    tests: [{ name: 'runs', now: '2027-01-04T08:00:00Z', expect: [] }],
  };
}

/** Imports a routine for the owner, active unless told otherwise. */
export async function add(house, body, { id = 'morning', active = true, ...manifest } = {}) {
  const report = await house.command('routines.import', {
    files: [{ id, routine: routine(house, body, manifest) }],
    active,
  });
  expect(report, report.text).toMatchObject({ ok: true });
  return report;
}

export const posted = ({ web }) =>
  web.requests.filter(({ method }) => method === 'POST').map(({ body }) => JSON.parse(body));

export const count = (person, text) =>
  person.messages
    .map((message) => message.text)
    .join('\n')
    .split(text).length - 1;

/** The lines of /routines › Runs. */
export async function history({ owner }) {
  await owner.say('/routines');
  return (await owner.tap('Runs')).split('\n').slice(1);
}

/** Sets one of the routine's settings by buttons, with words or `{ tap }`, and confirms it. Returns what came of the answer. */
export async function change({ owner }, field, answer) {
  await owner.say('/routines morning');
  await owner.tap('Settings');
  await owner.tap(field);
  let shown = '';
  if (typeof answer === 'string') shown = await owner.say(answer);
  else for (const label of [answer.tap].flat()) shown = await owner.tap(label);
  await owner.tap(owner.buttons.includes('Confirm') ? 'Confirm' : 'Cancel');
  return shown;
}
