import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { columnsOf, tablesOf } from '../../db/file.ts';
import { type Core, control, personHolder, type Run, runKind, say, t, UNFINISHED } from '../core/index.ts';

/** Every channel takes a file of this size. */
const FILE_BYTES = 5e6;
const ROWS_AT_ONCE = 200;

/** Ways in, the queue of letters, and what is made from other rows or holds earlier states of what others share. */
const LEFT_OUT = ['invites', 'signin_links', 'outbox', 'summaries', 'revisions', 'edits', 'fact_vectors', 'watches'];
/** Columns that let someone in, or that only a program can use. */
const HIDDEN = /hash$|token|secret|^(key|nonce|session|stamp|folded|words|scope|purses|local|promptId|questions)$/i;
/** The kinds of run that hold something of the person's. The rest are the service's own errands. */
const THEIR_RUNS = ['reminder', 'chat.turn', 'task.once', 'routine.run', 'job', 'job.part', 'company.work'];
const ONLY: Record<string, string> = {
  runs: `kind IN ('${THEIR_RUNS.join("', '")}')`,
  steps: 'action IS NOT NULL',
};

type Row = Record<string, unknown>;

/**
 * SQL that is true of a person's own rows, read from the schema: a row must name nobody else, and all that it belongs
 * to must be theirs too. Undefined for a table that is the house's.
 */
function theirs(core: Core, table: string, personId: number): string | undefined {
  if (table === 'people') return `id = ${personId}`;
  const conditions = columnsOf(core.db.sqlite, table).flatMap(({ name, type, required, belongsTo }): string[] => {
    const orNone = (condition: string): string[] => [required ? condition : `(${name} IS NULL OR ${condition})`];
    if (name === 'personId') return orNone(`personId = ${personId}`);
    if (name === 'scope' && type === 'JSON') return [`scope ->> 'personId' = ${personId}`];
    // A group is one person's row, and everyone in it has words of their own there.
    const parent = belongsTo && belongsTo !== table && belongsTo !== 'chats' && theirs(core, belongsTo, personId);
    return parent ? orNone(`${name} IN (SELECT id FROM ${belongsTo} WHERE ${parent})`) : [];
  });
  return conditions.length > 0 ? conditions.join(' AND ') : undefined;
}

async function* rowsOf(core: Core, table: string, condition: string): AsyncGenerator<Row> {
  const { knex, sqlite } = core.db;
  const columns = columnsOf(sqlite, table).filter(({ name, type }) => type !== 'BLOB' && !HIDDEN.test(name));
  const names = columns.map(({ name }) => name);
  const own = knex(table).whereRaw(condition);
  if (ONLY[table]) own.whereRaw(ONLY[table]);
  if (!names.includes('id')) return yield* await own.select(names);
  const ids = await own.orderBy('id').pluck('id');
  for (let from = 0; from < ids.length; from += ROWS_AT_ONCE) {
    // Queries never yield to the event loop, and everyone else's chat goes on meanwhile.
    await breathe();
    const some = core.db.list(ids.slice(from, from + ROWS_AT_ONCE));
    yield* await knex(table).whereIn('id', some).orderBy('id').select(names);
  }
}

async function* everything(core: Core, personId: number): AsyncGenerator<[string, Row]> {
  const holder = personHolder(personId);
  for (const table of tablesOf(core.db.sqlite)) {
    const condition = !LEFT_OUT.includes(table) && theirs(core, table, personId);
    if (condition) for await (const row of rowsOf(core, table, condition)) yield [table, row];
  }
  for (const kind of await core.vault.names(holder))
    if (core.registry.accountKinds.has(kind)) yield ['accounts', { kind }];
  for (const row of await core.db.knex('totals').where({ purse: holder })) yield ['totals', row];
}

const readable = (row: Row): Row =>
  Object.fromEntries(
    Object.entries(row).flatMap(([name, value]) => {
      const isTime = /^at$|At$/.test(name) && typeof value === 'number';
      return value === null ? [] : [[name, isTime ? new Date(value).toISOString() : value]];
    }),
  );

async function send({ core, scope }: Run, tables: Record<string, Row[]>, part: number, last: boolean): Promise<void> {
  const base64 = Buffer.from(JSON.stringify(tables, null, 1)).toString('base64');
  const name = part === 1 && last ? 'retinue-export.json' : `retinue-export-${part}.json`;
  const files = [{ name, mime: 'application/json', base64 }];
  await core.conversation.tell(scope, { lines: last ? [t('upkeep-exported', { parts: part })] : [], files });
}

export const exporting = runKind({
  kind: 'upkeep.export',
  lane: 'long',
  transient: true,
  input: z.object({}),
  async perform(_input, run) {
    let [tables, bytes, part]: [Record<string, Row[]>, number, number] = [{}, 0, 1];
    for await (const [table, stored] of everything(run.core, run.scope.personId)) {
      run.signal.throwIfAborted();
      const row = readable(stored);
      const size = Buffer.byteLength(JSON.stringify([[row]], null, 1));
      if (bytes > 0 && bytes + size > FILE_BYTES) {
        await send(run, tables, part++, false);
        await run.core.outbox.idle();
        [tables, bytes] = [{}, 0];
      }
      tables[table] ??= [];
      tables[table].push(row);
      bytes += size;
    }
    run.atEnd(() => send(run, tables, part, true));
  },
  failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
});

export const exportMine = control({
  name: 'upkeep.export',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core: { runs }, scope }) {
    const subject = `export:${scope.personId}`;
    if (await runs.query().where({ subject }).whereIn('state', UNFINISHED).first('id'))
      return say(t('upkeep-exporting'));
    await runs.enqueue(exporting, { scope, input: {}, subject });
    return undefined;
  },
});
