/** The rows of one table that go once they are old. What no rule names is kept. */
export interface Period {
  table: string;
  /** When a row was made. Ids rise with it, so a sweep stops at the first batch in which all are too young. */
  made: string;
  /** No row goes sooner. */
  days: number;
  /** SQL that is true of a row that nothing needs any more. `age(column, days)` says that the column is that old. */
  spent(age: (column: string, days: number) => string): string;
}

/** Longer than any platform redelivers, and than the seven days that are fetched after downtime. */
const EVENT_DAYS = 14;
const USUAL_DAYS = 30;
/** For what changed something, and for what was decided or paid. */
const RECORD_DAYS = 90;
const JOB_DAYS = 365;

/** Of each routine, however old: this many that worked, and as many that failed. */
const LATEST_RUNS = 10;
/** As many as a new task is compared with. */
const LATEST_TASKS = 200;

const UNFINISHED = "state IN ('queued', 'running', 'waiting')";
const fewerThan = (count: number, rows: string): string => `NOT EXISTS (${rows} LIMIT 1 OFFSET ${count - 1})`;
const reads = (run: string): string => `SELECT 1 FROM steps WHERE runId = ${run}.id AND risk = 'read'`;

/** By kind, what keeps a run past its time. */
const STILL_READ: Record<string, string> = {
  'routine.run': fewerThan(
    LATEST_RUNS,
    'SELECT 1 FROM runs later WHERE later.subject = runs.subject AND later.state = runs.state AND later.id > runs.id',
  ),
  'chat.turn': [
    `id IN (SELECT runId FROM tasks_asked WHERE personId = runs.personId ORDER BY runId DESC LIMIT ${LATEST_TASKS})`,
    // Where a fact came from.
    `id IN (SELECT value ->> '$.args.runId' FROM fact_sources, json_each(links) WHERE value ->> '$.args.runId')`,
    // A conversation that once read outside text is not trusted, so the last proof of that must not go.
    `EXISTS (${reads('runs')}) AND NOT EXISTS (SELECT 1 FROM runs later WHERE later.subject = runs.subject
       AND later.state = 'done' AND later.id > runs.id AND EXISTS (${reads('later')} AND action != 'memory.search'))`,
  ].join(' OR '),
  // It says how far learning has got.
  'memory.learn': `id = (SELECT max(id) FROM runs later
    WHERE later.personId = runs.personId AND later.kind = runs.kind AND later.output IS NOT NULL)`,
  // An agent's figures are over all its time in the company.
  'company.work': "scope ->> 'companyId' IN (SELECT id FROM companies)",
};

/** The runs that an open decision waits in, is about or links to as evidence. */
const IN_QUESTION = `SELECT runId FROM decisions WHERE state = 'open' AND runId
  UNION ALL SELECT atom FROM decisions, json_tree(json_array(json(data), json(card)))
  WHERE state = 'open' AND key = 'runId' AND atom`;

export const PERIODS: Period[] = [
  {
    table: 'runs',
    made: 'createdAt',
    days: EVENT_DAYS,
    // Children go with their parent.
    spent: (age) => `parentId IS NULL AND NOT ${UNFINISHED}
      AND CASE
        WHEN kind = 'event' THEN ${age('endedAt', EVENT_DAYS)}
        WHEN kind = 'job' THEN ${age('endedAt', JOB_DAYS)}
        WHEN EXISTS (SELECT 1 FROM steps WHERE runId = runs.id AND risk IN ('reversible', 'irreversible'))
          THEN ${age('endedAt', RECORD_DAYS)}
        ELSE ${age('endedAt', USUAL_DAYS)} END
      AND NOT EXISTS (SELECT 1 FROM runs child WHERE child.parentId = runs.id AND child.${UNFINISHED})
      AND id NOT IN (${IN_QUESTION})
      AND CASE kind ${Object.entries(STILL_READ)
        .map(([kind, keeps]) => `WHEN '${kind}' THEN (${keeps}) IS NOT TRUE`)
        .join(' ')} ELSE TRUE END`,
  },
  {
    table: 'steps',
    made: 'at',
    days: RECORD_DAYS,
    spent: (age) =>
      `EXISTS (SELECT 1 FROM runs WHERE id = runId AND kind = 'company.work' AND ${age('endedAt', RECORD_DAYS)})`,
  },
  {
    table: 'decisions',
    made: 'createdAt',
    days: RECORD_DAYS,
    // A company's are its record, and earn its agents their autonomy. A lesson's keep it from being offered again.
    spent: (age) => `${age('closedAt', RECORD_DAYS)} AND kind NOT LIKE 'lesson.%'
      AND NOT EXISTS (SELECT 1 FROM companies WHERE companies.id = scope ->> 'companyId')
      AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = decisions.runId AND runs.${UNFINISHED})`,
  },
  {
    table: 'outbox',
    made: 'createdAt',
    days: USUAL_DAYS,
    spent: (age) => `state != 'pending' AND ${age('createdAt', USUAL_DAYS)}
      AND NOT EXISTS (SELECT 1 FROM chats WHERE chats.id = chatId AND promptId = outbox.id)
      AND NOT EXISTS (SELECT 1 FROM decisions
        WHERE key LIKE 'decision:%' AND decisions.id = CAST(substr(key, 10) AS INTEGER) AND decisions.state = 'open')
      AND NOT EXISTS (SELECT 1 FROM outbox edit
        WHERE edit.chatId = outbox.chatId AND edit.state = 'pending' AND edit.editOf = outbox.id)`,
  },
  { table: 'ledger', made: 'at', days: RECORD_DAYS, spent: (age) => age('at', RECORD_DAYS) },
];
