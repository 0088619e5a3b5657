// Text search over one person's large memory, and what that memory adds to a reply.
import { report, reportTime, sample, summary } from './figures.ts';
import { open, stage } from './stage.ts';
import { words } from './words.ts';

const [FACTS, MESSAGES] = [100_000, 100_000];

async function house() {
  const around = await stage();
  const opened = await open(around);
  await opened.core.start();
  return { ...around, ...opened, replies: [] };
}

function fill({ core: { db }, person }) {
  const fact = db.sqlite.prepare(
    'INSERT INTO facts (personId, text, folded, confirmed, household, preference) VALUES (@id, @text, @text, 1, @shared, 0)',
  );
  const message = db.sqlite.prepare(
    "INSERT INTO messages (chatId, personId, role, text, at) VALUES (?, ?, 'user', ?, 0)",
  );
  db.sqlite.transaction(() => {
    for (let n = 0; n < FACTS; n++) fact.run({ id: person.id, text: words(5, 14), shared: Number(n % 10 === 0) });
    for (let n = 0; n < MESSAGES; n++) message.run(person.usualChatId, person.id, words(3, 20));
  })();
}

const [empty, full] = [await house(), await house()];
fill(full);

const search = () => full.core.gate.operate(full, { control: 'memory', args: { text: words(1, 5) } });
reportTime('Searching 100,000 facts and as many messages, p95', summary(await sample(300, search), 0.95), 20);

for (let count = 0; count < 100; count++) {
  const request = `What do you know about ${words(2, 6)}?`;
  for (const { core, exchange, replies } of [empty, full]) {
    await exchange('/new');
    await core.idle();
    replies.push(...(await sample(1, () => exchange(request, 'Hello.').then(() => core.idle()))));
  }
}
if (!full.model.requests.some(({ last }) => last.includes('Facts they confirmed'))) throw new Error('No fact was used');
const [without, withIt] = [summary(empty.replies), summary(full.replies)];
const cpu = `${(withIt.cpu / without.cpu).toFixed(2)}× in CPU`;
report("A reply, against an empty memory's", withIt.elapsed / without.elapsed, '×', 1.5, cpu);
