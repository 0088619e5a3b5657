import { z } from 'zod';
import { bullets, type Control, control, dotted, type Line, type Phrase, t, type View, when } from '../core/index.ts';
import { checkRoutine, engineOf, type Helper, ROUTINE_ID, routineSchema, type Sandbox } from '../script/index.ts';
import { type Installation, install } from './install.ts';
import { helperOf } from './routine.ts';

const id = z.string().regex(ROUTINE_ID);
const file = z.union([
  z.object({ id, routine: routineSchema }),
  z.object({ id: z.string(), problem: z.custom<Phrase>() }),
]);

interface Failing {
  id: string;
  problems: Phrase[];
}

function refused(failing: Failing[], words: (problem: Phrase) => string): View {
  return {
    lines: [
      ...failing.flatMap(({ id, problems }): Line[] => [t('script-cli-failed', { id }), ...bullets(problems)]),
      t('import-refused'),
    ],
    data: {
      ok: false,
      routines: failing.map(({ id, problems }) => ({ id, ok: false, problems: problems.map(words) })),
    },
  };
}

function imported(done: Installation[]): View {
  return {
    lines: done.map(({ routine: { slug, state }, outcome }) =>
      dotted(t(`import-${outcome}`, { slug }), state !== 'active' && t('import-inactive')),
    ),
    data: {
      ok: true,
      routines: done.map(({ routine: { slug, name, state }, outcome }) => ({
        id: slug,
        ok: true,
        name,
        state,
        outcome,
      })),
    },
  };
}

/** Checks routines that were read from files, and installs all of them or none. */
export const importRoutines = (sandbox: Sandbox): Control =>
  control({
    name: 'routines.import',
    who: 'member',
    outside: true,
    input: z.object({ files: z.array(file), active: z.boolean().default(false) }),
    async perform({ files, active }, { core, person, scope }) {
      const read = files.filter((each) => 'routine' in each);
      const helper = async (slug: string): Promise<Helper | undefined> =>
        read.find((each) => each.id === slug) ?? helperOf(core, person.id, slug);
      const failing: Failing[] = [];
      for (const each of files) {
        const { id } = each;
        const { problems } =
          'routine' in each
            ? await checkRoutine(engineOf(sandbox, core), each.routine, { id, helper })
            : { problems: [each.problem] };
        problems.push(...when(files.find((other) => other.id === id) !== each, t('import-twice')));
        if (problems.length > 0) failing.push({ id, problems });
      }
      if (failing.length > 0) return refused(failing, (problem) => core.translator.translate(problem, person));
      return core.db.transaction(async () => {
        const done: Installation[] = [];
        for (const { id: slug, routine } of read) done.push(await install(core, scope, routine, { slug, active }));
        return imported(done);
      });
    },
  });
