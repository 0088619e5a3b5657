import { z } from 'zod';
import {
  bullets,
  type Choice,
  type Control,
  choice,
  control,
  found,
  type Line,
  paged,
  pageNumber,
  Refusal,
  type Session,
  t,
  type View,
  when,
} from '../core/index.ts';
import {
  describeNewReach,
  type Installed,
  install,
  mend,
  routineBySlug,
  routineCard,
  vet,
  viewDifference,
} from '../routines/index.ts';
import { engineOf, type Routine, type Sandbox } from '../script/index.ts';
import { differing, type Filed, readTree } from './tree.ts';

async function entryOf(
  sandbox: Sandbox,
  { core, person }: Session,
  file: Filed,
): Promise<{ lines: Line[]; choices: Choice[] }> {
  const { id, version } = file;
  if ('problem' in file)
    return { lines: ['', { title: id }, t('repository-cannot-install'), { bullet: file.problem }], choices: [] };
  const { name } = file.routine;
  const own = await routineBySlug(core, person.id, id);
  const { checks: count, problems } = await vet(core, engineOf(sandbox, core), person.id, file);
  const passed = problems.length === 0;
  return {
    lines: [
      '',
      { title: t(own ? 'repository-changed' : 'repository-new', { name }) },
      passed ? t('repository-passed', { count }) : t('repository-cannot-install'),
      ...bullets(problems.slice(0, 3)),
      describeNewReach(core, own?.definition, file.routine),
    ],
    choices: [
      ...when(
        passed,
        choice(t(own ? 'repository-update' : 'repository-install', { name }), 'repository.install', {
          id,
          version,
          from: own?.version,
        }),
      ),
      choice(t('repository-see', { name }), 'repository.difference', { id, version }),
    ],
  };
}

/** Every new or changed routine, a page at a time, with its tests run and what it would start being able to touch. */
export async function review(sandbox: Sandbox, session: Session, files: Filed[], page = 0): Promise<View> {
  const { rows, more } = await paged(await differing(session, files), page, { control: 'repository.review' });
  const entries = [];
  for (const file of rows) entries.push(await entryOf(sandbox, session, file));
  return {
    lines: [
      t(rows.length > 0 ? 'repository-review' : 'repository-nothing-new'),
      ...entries.flatMap(({ lines }) => lines),
    ],
    choices: [...entries.flatMap(({ choices }) => choices), ...more],
  };
}

const shown = z.object({ id: z.string(), version: z.string() });

/** The routine as it is on disk now, which must be the very one that the person was shown. */
async function reread(
  session: Session,
  { id, version }: z.output<typeof shown>,
): Promise<{ routine: Routine; own?: Installed }> {
  const file = found((await readTree(session)).find((each) => each.id === id));
  if (file.version !== version || !('routine' in file)) throw new Refusal(t('repository-stale'));
  return { routine: file.routine, own: await routineBySlug(session.core, session.person.id, id) };
}

export const reviewControls = (sandbox: Sandbox): Control[] => [
  control({
    name: 'repository.review',
    who: 'member',
    outside: true,
    input: z.object({ page: pageNumber }),
    perform: async ({ page }, session) => review(sandbox, session, await readTree(session), page),
  }),
  control({
    name: 'repository.difference',
    who: 'member',
    outside: true,
    input: shown,
    async perform(args, session) {
      const { routine, own } = await reread(session, args);
      return viewDifference([{ title: routine.name }], own?.definition, routine);
    },
  }),
  control({
    name: 'repository.install',
    who: 'member',
    outside: true,
    // `from` is the version that it was compared with.
    input: shown.extend({ from: z.string().optional() }),
    async perform({ id, version, from }, session) {
      const { core, person, scope } = session;
      const { routine, own } = await reread(session, { id, version });
      if (own?.version === version) return routineCard(session, own);
      if (own?.version !== from) throw new Refusal(t('repository-stale'));
      const { checks, problems } = await vet(core, engineOf(sandbox, core), person.id, { id, routine });
      if (problems.length > 0) return { lines: [t('repository-cannot-install'), ...bullets(problems.slice(0, 3))] };
      return core.db.transaction(async () => {
        const installed = await install(core, scope, routine, { slug: id, label: t('repository-revision') });
        return routineCard(session, await mend(core, installed.routine), checks);
      });
    },
  }),
];
