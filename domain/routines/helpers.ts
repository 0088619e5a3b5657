import { approval, type Core, type Decision, type Step } from '../core/index.ts';
import type { Helper } from '../script/index.ts';
import { type Installed, paramsOf, routineBySlug, routinesTable, scopeOf } from './routine.ts';

type PinnedHelper = Helper & Pick<Installed, 'slug' | 'version'>;

/** One of the person's routines, as another that uses it runs it. */
export async function helperOf(core: Core, personId: number, slug: string): Promise<PinnedHelper | undefined> {
  const helper = await routineBySlug(core, personId, slug);
  if (!helper) return undefined;
  const { definition, version, kept } = helper;
  return { slug, version, routine: { ...definition, tests: [] }, params: paramsOf(helper), state: kept };
}

export async function dropPermits({ permits }: Core, routine: Installed): Promise<void> {
  const { personId, source } = scopeOf(routine);
  await permits.query().where({ personId }).whereLike('permit', `${source} %`).delete();
}

/** An "always" was said to the code that ran, helpers included. Call this when a routine's code comes, changes or goes. */
export async function dropPermitsOfUsers(core: Core, { personId, slug }: Installed): Promise<void> {
  const users = await routinesTable(core)
    .where({ personId })
    .whereRaw("json_array_length(definition, '$.manifest.uses') > 0");
  const changed = new Set([slug]);
  for (const helper of changed) {
    for (const user of users.filter(({ definition }) => definition.manifest.uses.includes(helper))) {
      await dropPermits(core, user);
      changed.add(user.slug);
    }
  }
}

/** A run that waited goes on with the helpers that it began with. If one has changed since, its "always" holds once. */
export async function dropStalePermit({ kind, answer, runId, scope, data }: Decision, core: Core): Promise<void> {
  if (kind !== approval.kind || answer !== 'always' || !runId) return;
  const { personId } = scope;
  for (const { record } of await core.db.table<Step>('steps').where({ runId, action: null })) {
    const { slug, version }: Partial<PinnedHelper> = Object(record.result);
    if (!slug || (await routineBySlug(core, personId, slug))?.version === version) continue;
    const { permit = '' } = approval.data.parse(data);
    await core.permits.query().where({ personId, permit }).delete();
  }
}
