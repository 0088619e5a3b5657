// Whether memory grows with the messages answered. BENCH_MESSAGES sets their number.
import { link } from '../../domain/people/index.ts';
import { many, report } from './figures.ts';
import { launch, open, stage } from './stage.ts';
import { words } from './words.ts';

const MESSAGES = Number(process.env.BENCH_MESSAGES ?? 100_000);
const PEOPLE = 20;
/** Of every ten messages, seven go to the model. */
const COMMANDS = ['/routines', '/costs', '/memory'];

const around = await stage();
const { telegram, model } = around;
const { core, close } = await open(around);
for (let chat = 2; chat <= PEOPLE; chat++) {
  const { id } = await core.people.add({ role: 'member', name: `Person ${chat}` });
  await link(core, id, 'telegram', { userId: String(chat), address: String(chat) });
}
await close();

const program = await launch(around);
const [rounds, memory] = [Math.ceil(MESSAGES / PEOPLE), []];
for (let round = 0; round < rounds; round++) {
  for (const kept of [telegram.messages, telegram.calls, model.requests]) kept.length = 0;
  for (let chat = 1; chat <= PEOPLE; chat++) telegram.say(chat, COMMANDS[(round + chat) % 10] ?? words(3, 20));
  await telegram.until(() => telegram.messages.length >= PEOPLE, AbortSignal.timeout(60_000));
  memory.push(program.mebibytes());
}

// The heap rises and falls between collections, so each fifth of the run is judged by its lowest.
const fifths = many(5, (at) => Math.min(...memory.slice((at * rounds) / 5, ((at + 1) * rounds) / 5)));
const what = `Memory in the last fifth of ${MESSAGES.toLocaleString('en')} messages, against the third`;
report(what, fifths[4] / fifths[2], '×', 1.1, `${fifths.map(Math.round).join(', ')} MiB`);
report('CPU for each message', (program.cpu() - program.startUp.cpu) / (rounds * PEOPLE), ' ms');
report('Errors logged', program.logged('"level":50'), '', 0);
await program.stop();
