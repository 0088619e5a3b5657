import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Refusal, type Session, type Text, t, when } from '../core/index.ts';
import { routinesTable, versionOf } from '../routines/index.ts';
import { type RoutineFile, readRoutines } from '../script/index.ts';
import { pathOf, repositoryOf } from './place.ts';

export const TREE = 'routines';
const NOTHING_THERE = ['script-file-missing', 'script-none-found'];
const MOST_NAMED = 10;

/** A routine in the folder. One that cannot be read has its problem for a version. */
export type Filed = RoutineFile & { version: string };

export async function readTree({ core, person }: Session): Promise<Filed[]> {
  const { folder } = await repositoryOf(core, person.id);
  const files = await readRoutines(join(pathOf(core, person, folder), TREE)).catch((error: unknown) => {
    if (error instanceof Refusal && NOTHING_THERE.includes(error.text.key)) return [];
    throw error;
  });
  const byId = new Map<string, Filed>();
  for (const each of files) {
    const { id, path } = each;
    const file = byId.has(id) ? { id, path, problem: t('import-twice') } : each;
    byId.set(id, { ...file, version: 'routine' in file ? versionOf(file.routine) : file.problem.key });
    await breathe();
  }
  return [...byId.values()];
}

/** Those that the person does not have, or has in another version. */
export async function differing({ core, person }: Session, files: Filed[]): Promise<Filed[]> {
  const own = await routinesTable(core).where({ personId: person.id }).select('slug', 'version');
  const versions = new Map(own.map(({ slug, version }) => [slug, version]));
  return files.filter(({ id, version }) => versions.get(id) !== version);
}

export const named = (names: string[]): Text => ({
  list: [...names.slice(0, MOST_NAMED), ...when(names.length > MOST_NAMED, '…')],
});
