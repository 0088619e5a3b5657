import { join } from 'node:path';
import { choice, Failure, Refusal, type Session, t, type View, when } from '../core/index.ts';
import { pastStates, routineBySlug, routinesTable } from '../routines/index.ts';
import { writeRoutine } from '../script/index.ts';
import type { Checkout, Git } from './ports.ts';
import { named, readTree, TREE } from './tree.ts';

function refuseWriting(error: unknown): never {
  throw error instanceof Failure
    ? error
    : new Refusal(t('repository-unwritable', { cause: String(Object(error).code) }));
}

/** A version in the folder that the routine never had is someone's work, and stays unless the person says otherwise. */
export async function send(git: Git, session: Session & Checkout, overwrite: boolean): Promise<View> {
  const { core, person, path, signal } = session;
  const files = new Map((await readTree(session)).map((file) => [file.id, file]));
  const [sent, left]: [string[], string[]] = [[], []];
  const own = routinesTable(core).where({ personId: person.id }).orderBy('slug');
  for (const { slug, version } of await own.select('slug', 'version')) {
    const [folder, file] = [join(path, TREE, slug), files.get(slug)];
    const elsewhere = file && file.path !== folder;
    if (file?.version !== version) {
      await core.queue.giveWay();
      signal.throwIfAborted();
      const routine = await routineBySlug(core, person.id, slug);
      if (!routine) continue;
      const ours =
        !file || overwrite || (await pastStates(core, routine)).some((past) => past.version === file.version);
      if (!ours || elsewhere) {
        left.push(routine.name);
        continue;
      }
      await writeRoutine(folder, routine.definition).catch(refuseWriting);
    }
    if (!elsewhere) sent.push(slug);
  }
  if (sent.length + left.length + files.size === 0) throw new Refusal(t('routines-none'));
  const message = core.translator.translate(t('repository-commit'), person);
  const committed = sent.length > 0 && (await git.commit(session, TREE, sent, message));
  return {
    lines: [
      t(committed ? 'repository-sent' : 'repository-sent-nothing'),
      ...when(left.length, t('repository-left', { names: named(left) })),
    ],
    choices: [
      choice(t('repository-publish'), 'repository.work', { task: 'publish' }),
      ...when(left.length, choice(t('repository-changes'), 'repository.review')),
      ...when(left.length && !overwrite, choice(t('repository-overwrite'), 'repository.work', { task: 'overwrite' })),
    ],
  };
}
