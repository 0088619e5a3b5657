import { z } from 'zod';
import { todoist } from '../../../domain/catalogue/index.ts';
import { accountKind, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import {
  allItems,
  bearer,
  type Client,
  findMade,
  forUndo,
  noteStart,
  onePart,
  Rest,
  serverAddress,
  token,
} from '../rest/index.ts';

const MOST_TASKS = 5000;
const PAGE = 200;

const schema = z.object({ token, api_root: serverAddress.default('https://api.todoist.com/api/v1') });

const due = z.looseObject({ date: z.string(), is_recurring: z.boolean().optional() });
const task = z.object({
  id: z.string(),
  content: z.string(),
  due: due.nullish(),
  priority: z.number().default(1),
  project_id: z.string().default(''),
  labels: z.array(z.string()).default([]),
  checked: z.boolean().default(false),
  added_at: z.string().nullish(),
});
const page = z.object({ results: z.array(task), next_cursor: z.string().nullish() });
const synced = z.object({ sync_status: z.record(z.string(), z.unknown()) });

type Task = z.output<typeof task>;

function api(client: Client): Rest {
  const { token, api_root: root } = schema.parse(client.account);
  return new Rest(client, { name: t('account-todoist'), root, ...bearer(token) });
}

const pathOf = (id: string): string => `/tasks/${encodeURIComponent(onePart(id))}`;

/** `/tasks` ignores a filter without a word, so one goes to its own endpoint. */
const openTasks = (client: Client, query?: string): Promise<Task[]> =>
  allItems(MOST_TASKS, async (cursor) => {
    const answer = await api(client).ask(query ? '/tasks/filter' : '/tasks', page, {
      query: { query, cursor, limit: PAGE },
    });
    return { items: answer.results, next: answer.next_cursor };
  });

function dueOf(when = ''): object {
  if (/^\d{4}-\d\d-\d\d$/.test(when)) return { due_date: when };
  if (z.iso.datetime({ offset: true }).safeParse(when).success)
    return { due_datetime: new Date(when).toISOString().replace(/\.\d+Z/, 'Z') };
  return when ? { due_string: when } : {};
}

const close = handler(todoist.close, {
  async perform({ id }, call) {
    const before = await api(call).ask(pathOf(id), task);
    await call.keep(before);
    if (!before.checked) await api(call).ask(`${pathOf(id)}/close`, z.unknown(), { method: 'POST' });
    return { ok: true };
  },
  async check({ id }, call, memo) {
    if (!memo) return null;
    const [before, now] = [task.parse(memo), await api(call).ask(pathOf(id), task)];
    if (now.checked || (before.due?.is_recurring && now.due?.date !== before.due.date)) return { ok: true };
    return before.due?.is_recurring ? undefined : null;
  },
  async undo({ args: { id }, memo }, call) {
    const before = forUndo(task, memo);
    if (before.checked) return;
    const stillOpen = before.due?.is_recurring && !(await api(call).ask(pathOf(id), task)).checked;
    if (!stillOpen) return void (await api(call).ask(`${pathOf(id)}/reopen`, z.unknown(), { method: 'POST' }));
    // Completing a repeating task only moves its date, and only a sync command moves it back with the rule intact.
    const uuid = crypto.randomUUID();
    const commands = [{ type: 'item_update', uuid, args: { id: before.id, due: before.due } }];
    const { sync_status } = await api(call).ask('/sync', synced, { json: { commands } });
    if (sync_status[uuid] !== 'ok') throw new Refusal(t('todoist-not-moved'));
  },
});

export const todoistServices: Feature = {
  accounts: [
    accountKind({
      kind: 'todoist',
      schema,
      secrets: ['token'],
      check: async (account, caller) =>
        void (await api({ ...caller, account }).ask('/tasks', page, { query: { limit: 1 } })),
    }),
  ],
  handlers: [
    handler(todoist.tasks, {
      perform: async ({ filter }, call) =>
        (await openTasks(call, filter?.trim() || undefined)).map((each) => ({ ...each, due: each.due?.date ?? null })),
    }),
    handler(todoist.add, {
      async perform({ content, due }, call) {
        await noteStart(call);
        return api(call).ask('/tasks', todoist.add.output, { json: { content, ...dueOf(due?.trim()) } });
      },
      check: ({ content }, call, memo) =>
        findMade(memo, async (isNew) => {
          const made = (await openTasks(call)).findLast(
            (each) => isNew(each.added_at) && each.content === content.trim(),
          );
          return made && { id: made.id };
        }),
      undo: async ({ result }, call) =>
        void (await api(call).ask(pathOf(forUndo(z.string(), result.id)), z.unknown(), { method: 'DELETE' })),
    }),
    close,
  ],
};
