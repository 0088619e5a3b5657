// A chat turn and the commands that read, on each chat app, in a new house and a large one.
import { setTimeout as pause } from 'node:timers/promises';
import { features } from '../../bot/wiring/features.ts';
import { Registry } from '../../domain/core/registry.ts';
import { onEveryApp } from './apps.ts';
import { report, reportTime, sample, summary } from './figures.ts';
import { largeHouse, newHouse } from './houses.ts';

const TARGET_MS = 100;
const TIMES = 5;
/** For the rest of an answer that takes several messages. */
const BREATH_MS = 50;

const commands = [...new Registry(features()).commands].filter(([, { reads, outside }]) => reads && !outside);

async function measure(house, around) {
  const { program, apps } = await onEveryApp(around);
  for (const [app, exchange] of apps) {
    async function time(text, answer) {
      const samples = [];
      while (samples.length < TIMES) {
        await pause(BREATH_MS);
        samples.push(...(await sample(1, () => exchange(text, answer), program.cpu)));
      }
      return summary(samples);
    }
    reportTime(`${house}: a turn on ${app}`, await time('hi', 'Hello'), TARGET_MS);
    const times = [];
    for (const [command] of commands) times.push([command, await time(`/${command}`)]);
    const [slowest, itsTime] = times.reduce((a, b) => (b[1].elapsed > a[1].elapsed ? b : a));
    reportTime(`… the slowest of ${times.length} commands, \`/${slowest}\``, itsTime, TARGET_MS);
  }
  report(`${house}: errors logged`, program.logged('"level":50'), '', 0);
  await program.stop();
}

await measure('Large house', await largeHouse());
await measure('New house', await newHouse());
