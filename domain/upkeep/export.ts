import { z } from 'zod';
import { control, MINUTE, type Run, runKind, say, t, UNFINISHED, Wait } from '../core/index.ts';
import { type Place, recordsOf } from './records.ts';

/** Every channel takes a file of this size, and storing or sending one holds nobody up. */
const FILE_BYTES = 2e6;
/** Room for a table's name and the punctuation around a record. */
const AROUND_BYTES = 50;

/** One file: a record a line, under its table's name. `last` is where it ends, if more follows. */
async function gather(run: Run, after: Place | undefined): Promise<{ text: string; last?: Place }> {
  const lines: string[] = [];
  let [bytes, last]: [number, Place?] = [0];
  const text = (): string => `{\n${lines.join('')}\n]\n}\n`;
  for await (const records of recordsOf(run, after)) {
    for (const { table, position, json } of records) {
      bytes += Buffer.byteLength(json) + (table === last?.table ? 2 : AROUND_BYTES);
      if (last && bytes > FILE_BYTES) return { text: text(), last };
      lines.push(table === last?.table ? ',\n' : `${last ? '\n],\n' : ''}"${table}": [\n`, json);
      last = { table, position };
    }
  }
  return { text: text() };
}

/** Files are not piled up for a chat that takes none. */
async function untilDelivered({ core: { outbox, conversation, clock }, scope }: Run): Promise<void> {
  await outbox.idle();
  const waiting = conversation.letters().where({ personId: scope.personId, chatId: scope.chatId, state: 'pending' });
  if (await waiting.first('id')) throw new Wait(clock.now() + MINUTE);
}

/** Posts one file, together with the step that says where the next begins. */
async function send(run: Run, part: number, after: Place | undefined): Promise<Place | undefined> {
  const key = `part ${part}`;
  const sent = await run.recorded(key);
  if (sent) return sent.record.result as Place | undefined;
  if (part > 1) await untilDelivered(run);
  const { text, last } = await gather(run, after);
  const name = part === 1 && !last ? 'retinue-export.json' : `retinue-export-${part}.json`;
  const files = [{ name, mime: 'application/json', base64: Buffer.from(text).toString('base64') }];
  await run.giveWay();
  return run.once(key, async () => {
    await run.core.conversation.tell(run.scope, { lines: [], files });
    return last;
  });
}

export const exporting = runKind({
  kind: 'upkeep.export',
  lane: 'long',
  transient: true,
  input: z.object({}),
  async perform(_input, run) {
    let [parts, last]: [number, Place?] = [0];
    do last = await send(run, ++parts, last);
    while (last);
    run.atEnd(() => run.core.conversation.tell(run.scope, say(t('upkeep-exported', { parts }))));
  },
  failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
});

export const exportMine = control({
  name: 'upkeep.export',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core: { runs }, scope }) {
    const subject = `export:${scope.personId}`;
    if (!(await runs.query().where({ subject }).whereIn('state', UNFINISHED).first('id')))
      await runs.enqueue(exporting, { scope, input: {}, subject });
    return say(t('upkeep-exporting'));
  },
});
