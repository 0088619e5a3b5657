// What routines cost the built program when 1,000 are due at once, and what that does to chat.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { SECOND, systemScope } from '../../domain/core/index.ts';
import { install } from '../../domain/routines/index.ts';
import { serve } from '../fakes/server.ts';
import { report, sample, summary } from './figures.ts';
import { launch, open, smallRoutine, stage } from './stage.ts';

const COUNT = 1000;

const site = await serve(() => ({ level: 3 }));
const around = await stage({ RETINUE_ALLOW_HOSTS: site.host });
const { core, close, person } = await open(around);
await core.db.transaction(async () => {
  for (let number = 0; number < COUNT; number++)
    await install(core, systemScope(person.id), smallRoutine(site, number), { active: true });
});
const due = Date.now() + 6 * SECOND;
await core.runs.query().where({ kind: 'routine.tick' }).update({ dueAt: due });
await close();

const program = await launch(around);
const ended = new Sqlite(join(around.environment.RETINUE_HOME, 'retinue.db'), { readonly: true }).prepare(
  "SELECT count(*) runs, sum(state = 'done') done, max(endedAt) last FROM runs WHERE kind = 'routine.run' AND endedAt",
);
const greet = () => around.exchange('hi', 'Hello.');
await greet();
await pause(due - Date.now());
const [replies, before, starved] = [[], program.cpu(), program.starved()];
while (ended.get().runs < COUNT) {
  replies.push(...(await sample(1, greet)));
  await pause(250);
}
const { done, last } = ended.get();
if (done !== COUNT) throw new Error(`Only ${done} of ${COUNT} runs succeeded`);

const waited = `${((program.starved() - starved) / SECOND).toFixed(1)} s of it waiting for a free core`;
report('1,000 routines due at once are done in', (last - due) / SECOND, ' s', 60, waited);
report('CPU for each run, with its message and its share of the chat', (program.cpu() - before) / COUNT, ' ms', 20);
report('A chat reply meanwhile, p95', summary(replies, 0.95).elapsed, ' ms', 250, `${replies.length} replies`);
await program.stop();
