import { columnsOf, hasRowids, tablesOf } from '../../db/file.ts';
import { type Core, personHolder, type Run } from '../core/index.ts';
import { batchesOf } from './batches.ts';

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
/** Read from the vault, and so no table. */
const ACCOUNTS = 'accounts';
/** In characters, each of at most three bytes. */
const LONGEST_LINE = 500_000;

type Row = Record<string, unknown>;

/** Where a line stands: tables go by name, rows by rowid or else by their count, and pieces by a fraction below it. */
export interface Place {
  table: string;
  position: number;
}

/**
 * SQL that is true of a person's own rows, read from the schema: a row must name nobody else, and all that it belongs
 * to must be theirs too. Undefined for a table that is the house's.
 */
function theirs(core: Core, table: string, personId: number): string | undefined {
  if (table === 'people') return `people.id = ${personId}`;
  if (table === 'totals') return `purse = '${personHolder(personId)}'`;
  const conditions = columnsOf(core.db.sqlite, table).flatMap(({ name, type, required, belongsTo }): string[] => {
    const column = `${table}.${name}`;
    const orNone = (condition: string): string[] => [required ? condition : `(${column} IS NULL OR ${condition})`];
    if (name === 'personId') return orNone(`${column} = ${personId}`);
    if (name === 'scope' && type === 'JSON') return [`${column} ->> 'personId' = ${personId}`];
    // A group is one person's row, and everyone in it has words of their own there.
    const parent = belongsTo && belongsTo !== table && belongsTo !== 'chats' && theirs(core, belongsTo, personId);
    return parent ? orNone(`EXISTS (SELECT 1 FROM ${belongsTo} WHERE ${belongsTo}.id = ${column} AND ${parent})`) : [];
  });
  return conditions.length > 0 ? conditions.join(' AND ') : undefined;
}

const counted = (rows: Row[], after: number): Row[] =>
  rows.map((row, index) => ({ ...row, _position: index + 1 })).slice(after);

async function* rowsOf(run: Run, table: string, after: number): AsyncGenerator<Row[]> {
  const { core, scope } = run;
  const { db, vault, registry } = core;
  if (table === ACCOUNTS) {
    const kinds = (await vault.names(personHolder(scope.personId))).filter((kind) => registry.accountKinds.has(kind));
    const rows = kinds.map((kind) => ({ kind }));
    return yield counted(rows, after);
  }
  const own = theirs(core, table, scope.personId);
  if (!own) return;
  const condition = `${ONLY[table] ?? 'TRUE'} AND ${own}`;
  const columns = columnsOf(db.sqlite, table).filter(({ name, type }) => type !== 'BLOB' && !HIDDEN.test(name));
  const names = columns.map(({ name }) => name);
  if (!hasRowids(db.sqlite, table)) return yield counted(await db.knex(table).whereRaw(condition).select(names), after);
  for await (const batch of batchesOf(run, table, condition, after))
    yield await batch().orderBy('rowid').select(names).select({ _position: 'rowid' });
}

function readable(row: Row): string {
  const shown: Row = {};
  for (const [name, value] of Object.entries(row)) {
    if (value === null || name === '_position') continue;
    shown[name] = typeof value === 'number' && /^at$|At$/.test(name) ? new Date(value).toISOString() : value;
  }
  return JSON.stringify(shown);
}

/** A record as one line of JSON or, if no file would hold that, as numbered pieces of the line. */
function piecesOf(row: Row): string[] {
  const json = readable(row);
  const of = Math.ceil(json.length / LONGEST_LINE);
  if (of === 1) return [json];
  return Array.from({ length: of }, (_, at) =>
    JSON.stringify({ piece: at + 1, of, json: json.slice(at * LONGEST_LINE, (at + 1) * LONGEST_LINE) }),
  );
}

/** The lines of JSON that hold all the records of the run's person, from the one that follows `after`. */
export async function* recordsOf(run: Run, after?: Place): AsyncGenerator<(Place & { json: string })[]> {
  const tables = [ACCOUNTS, ...tablesOf(run.core.db.sqlite)].filter((table) => !LEFT_OUT.includes(table));
  for (const table of tables.sort().filter((table) => !after || table >= after.table)) {
    const from = table === after?.table ? after.position : 0;
    for await (const rows of rowsOf(run, table, Math.floor(from))) {
      const lines = rows.flatMap((row) =>
        piecesOf(row).map((json, at, { length }) => {
          return { table, position: Number(row._position) - (length - at - 1) / length, json };
        }),
      );
      yield lines.filter(({ position }) => position > from);
    }
  }
}
