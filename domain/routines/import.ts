import { z } from 'zod';
import {
  bullets,
  type Control,
  type Core,
  control,
  dotted,
  type Line,
  type Phrase,
  type Session,
  t,
  type View,
  when,
} from '../core/index.ts';
import {
  checkRoutine,
  type Engine,
  engineOf,
  ROUTINE_ID,
  routineSchema,
  type Sandbox,
  type Verdict,
} from '../script/index.ts';
import { helperOf } from './helpers.ts';
import { type Installation, install } from './install.ts';
import { tooOften } from './schedule.ts';

const readable = z.object({ id: z.string().regex(ROUTINE_ID), routine: routineSchema });
const file = z.union([readable, z.object({ id: z.string(), problem: z.custom<Phrase>() })]);

type Candidate = z.output<typeof readable>;

interface Failing {
  id: string;
  problems: Phrase[];
}

/** All that a routine must pass to be installed for a person. Its helpers are `others`, or else their own. */
export async function vet(
  core: Core,
  engine: Engine,
  personId: number,
  { id, routine }: Candidate,
  others?: Map<string, Candidate>,
): Promise<Verdict> {
  const helper = (slug: string) => others?.get(slug) ?? helperOf(core, personId, slug);
  const verdict = await checkRoutine(engine, routine, { id, helper });
  return verdict.problems.length > 0 ? verdict : { ...verdict, problems: tooOften(routine) };
}

function report({ core, person }: Session, done: Installation[], failing: Failing[]): View {
  const words = (problem: Phrase): string => core.translator.translate(problem, person);
  return {
    lines: [
      ...done.map(({ routine: { slug, state }, outcome }) =>
        dotted(t(`import-${outcome}`, { slug }), state !== 'active' && t('import-inactive')),
      ),
      ...failing.flatMap(({ id, problems }): Line[] => [t('script-cli-failed', { id }), ...bullets(problems)]),
      ...when(failing.length, t('import-refused', { count: failing.length })),
    ],
    data: {
      ok: failing.length === 0,
      routines: [
        ...done.map(({ routine: { slug, name, state }, outcome }) => ({ id: slug, ok: true, name, state, outcome })),
        ...failing.map(({ id, problems }) => ({ id, ok: false, problems: problems.map(words) })),
      ],
    },
  };
}

/** Checks routines that were read from files, installs each that passes, and names each that does not. */
export const importRoutines = (sandbox: Sandbox): Control =>
  control({
    name: 'routines.import',
    who: 'member',
    outside: true,
    input: z.object({ files: z.array(file), active: z.boolean().default(false) }),
    async perform({ files, active }, session) {
      const { core, person, scope } = session;
      const failing: Failing[] = [];
      const passing = new Map<string, Candidate>();
      for (const each of files) {
        if ('problem' in each) failing.push({ id: each.id, problems: [each.problem] });
        else if (passing.has(each.id)) failing.push({ id: each.id, problems: [t('import-twice')] });
        else passing.set(each.id, each);
      }
      // A routine that passed with a helper which then failed is checked again without it.
      const unchecked = new Set(passing.values());
      for (const each of unchecked) {
        unchecked.delete(each);
        const { problems } = await vet(core, engineOf(sandbox, core), person.id, each, passing);
        if (problems.length === 0) continue;
        failing.push({ id: each.id, problems });
        passing.delete(each.id);
        for (const other of passing.values()) if (other.routine.manifest.uses.includes(each.id)) unchecked.add(other);
      }
      const done: Installation[] = [];
      for (const { id: slug, routine } of passing.values())
        done.push(await install(core, scope, routine, { slug, active }));
      return report(session, done, failing);
    },
  });
