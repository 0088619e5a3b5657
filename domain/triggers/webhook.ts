import { randomUUID, timingSafeEqual } from 'node:crypto';
import { askIfSure, type Core, choice, control, found, isoTime, isSure, MINUTE, type Route, t } from '../core/index.ts';
import {
  type Installed,
  ownRoutine,
  routineCard,
  routineRef,
  routineRuns,
  routinesTable,
  startRun,
  subjectOf,
} from '../routines/index.ts';
import { tooDeep } from '../script/index.ts';
import { newToken } from '../signin/index.ts';

const METHODS = ['GET', 'POST', 'PUT'];
const MOST_BYTES = 256 * 1024;
const MOST_A_MINUTE = 30;
/** Runs that may wait their turn, as behind one that waits for approval. */
const MOST_WAITING = 1000;
const TOKEN = /^[0-9a-f]{48}$/;

/** Tokens are kept in the vault, by routine. */
export const hooksHolder = (personId: number): string => `hooks:${personId}`;

const tokenOf = async (
  { vault }: Core,
  { id, personId }: Pick<Installed, 'id' | 'personId'>,
): Promise<string | undefined> => (await vault.get(hooksHolder(personId), String(id))) as string | undefined;

const renewToken = ({ vault }: Core, { id, personId }: Installed): Promise<void> =>
  vault.set(hooksHolder(personId), String(id), newToken());

export async function syncHook(core: Core, routine: Installed): Promise<void> {
  if (routine.definition.manifest.webhook && !(await tokenOf(core, routine))) await renewToken(core, routine);
}

export const hookAddress = async (core: Core, routine: Installed): Promise<string> =>
  core.web.address(`/hook/${routine.slug}/${await tokenOf(core, routine)}`);

/** Two people may each have a routine with this id, so it is the token that picks one. */
async function routineAt(core: Core, slug: string, token: string): Promise<Installed | undefined> {
  if (!TOKEN.test(token)) return undefined;
  const named = routinesTable(core).whereIn('personId', core.people.query().select('id')).where({ slug });
  for (const routine of await named) {
    const own = routine.definition.manifest.webhook && (await tokenOf(core, routine));
    if (own && timingSafeEqual(Buffer.from(own), Buffer.from(token))) return routine;
  }
  return undefined;
}

/** Fields as a map of strings, with repeated values joined. A file stands as its name. */
function fieldsOf(entries: Iterable<[string, string | { name: string }]>): Record<string, string> {
  const fields = new Map<string, string>();
  for (const [name, value] of entries) {
    const text = typeof value === 'string' ? value : value.name;
    fields.set(name, fields.has(name) ? `${fields.get(name)},${text}` : text);
  }
  return Object.fromEntries(fields);
}

/** JSON if it parses, whatever its stated type; else a form's fields; else text. */
async function bodyOf(request: Request): Promise<unknown> {
  const text = await request.clone().text();
  try {
    const json: unknown = JSON.parse(text);
    return tooDeep(json) ? text : json;
  } catch {
    return request.formData().then(fieldsOf, () => text);
  }
}

/** The keys of its runs begin with their time, so the last minute's are a range of that index. */
async function isFlooded(core: Core, routine: Installed, now: number): Promise<boolean> {
  const subject = subjectOf(routine);
  const lastMinute: [string, string] = [`${subject}:hook:${now - MINUTE + 1}`, `${subject}:hook:${now + 1}`];
  const recent = core.runs
    .query()
    .whereBetween('key', lastMinute)
    .offset(MOST_A_MINUTE - 1);
  const waiting = routineRuns(core)
    .where({ subject, state: 'queued' })
    .offset(MOST_WAITING - 1);
  return Boolean((await recent.first('id')) ?? (await waiting.first('id')));
}

const refuse = (status: number, error: string, headers?: Record<string, string>): Response =>
  Response.json({ ok: false, error }, { status, headers });

/** It answers 202 only once the run is stored. */
export const hook: Route = {
  path: '/hook/:id/:token',
  maxBytes: MOST_BYTES,
  async handle(request, { core, params: { id = '', token = '' } }) {
    if (!(await routineAt(core, id, token))) return undefined;
    const { method, url } = request;
    if (!METHODS.includes(method)) return refuse(405, 'use GET, POST or PUT', { allow: METHODS.join(', ') });
    const call = { method, query: fieldsOf(new URL(url).searchParams), body: await bodyOf(request) };
    return core.db.transaction(async () => {
      const routine = await routineAt(core, id, token);
      if (!routine) return undefined;
      if (routine.state !== 'active') return refuse(409, 'the routine is not active');
      const now = core.clock.now();
      if (await isFlooded(core, routine, now)) return refuse(429, 'too many calls', { 'retry-after': '60' });
      const received = isoTime(now, (await core.people.get(routine.personId)).zone);
      await startRun(core, routine, { event: { webhook: { ...call, received } }, key: `hook:${now}:${randomUUID()}` });
      return Response.json({ ok: true, routine: routine.slug }, { status: 202 });
    });
  },
};

export const replaceHook = control({
  name: 'webhook.replace',
  who: 'member',
  input: routineRef.extend({ sure: isSure }),
  async perform({ id, sure }, session) {
    const routine = await ownRoutine(session, id);
    found(await tokenOf(session.core, routine));
    if (sure) return renewToken(session.core, routine).then(() => routineCard(session, routine));
    return askIfSure(
      t('webhook-replace-sure', { name: routine.name }),
      choice(t('webhook-replace-yes'), 'webhook.replace', { id }),
    );
  },
});
