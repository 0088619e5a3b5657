import { z } from 'zod';
import {
  type Core,
  choice,
  Failure,
  MINUTE,
  type Run,
  type RunKind,
  runKind,
  type Session,
  say,
  systemScope,
  t,
  type View,
  when,
} from '../core/index.ts';
import type { Sandbox } from '../script/index.ts';
import { addressOf, foldersOf, pathOf, repositories, repositoryOf } from './place.ts';
import { type Checkout, Diverged, type Git } from './ports.ts';
import { review } from './review.ts';
import { send } from './send.ts';
import { differing, type Filed, named, readTree } from './tree.ts';

const LOOK_EVERY = 15 * MINUTE;

export const WORK = { kind: 'repository.work', lane: 'long' } as const;
const LOOK = { kind: 'repository.look', lane: 'long' } as const;

export const workInput = z.object({ task: z.enum(['send', 'overwrite', 'publish', 'fetch', 'rebase']) });

/** One thing at a time happens in a person's folder. */
export const serialOf = (personId: number): string => `repository:${personId}`;

/** Starts the 15-minute look, unless it is going. */
export async function keepLooking(core: Core, personId: number): Promise<void> {
  const serial = serialOf(personId);
  const subject = `${serial}:look`;
  await repositories(core)
    .insert(await repositoryOf(core, personId))
    .onConflict('personId')
    .ignore();
  if (await core.runs.nextOf(subject)) return;
  const now = core.clock.now();
  const request = { scope: systemScope(personId), input: {}, subject, serial, dueAt: now + LOOK_EVERY };
  await core.runs.insert(LOOK, { ...request, repeat: { everyMs: LOOK_EVERY, anchor: now } });
}

async function open({ core, scope, signal }: Run): Promise<Session & Checkout> {
  const person = await core.people.get(scope.personId);
  const { folder, remote } = await repositoryOf(core, person.id);
  const path = pathOf(core, person, folder);
  const nested = !path.startsWith(foldersOf(core, person.id));
  return { core, scope, person, signal, path, nested, remote: remote && addressOf(core, person, remote) };
}

const notice = ({ core, person }: Session, files: Filed[]): PromiseLike<unknown> =>
  repositories(core)
    .where({ personId: person.id })
    .update({ error: null, noticed: Object.fromEntries(files.map(({ id, version }) => [id, version])) });

/** What a tap asked for. */
export const work = (git: Git, sandbox: Sandbox): RunKind<typeof workInput> =>
  runKind({
    ...WORK,
    transient: true,
    input: workInput,
    async perform({ task }, run) {
      const session = await open(run);
      const perform = async (): Promise<View> => {
        if (task === 'send' || task === 'overwrite') return send(git, session, task === 'overwrite');
        if (task === 'publish')
          return say(t((await git.push(session)) ? 'repository-published' : 'repository-no-remote'));
        await git.pull(session, task === 'rebase' ? task : undefined);
        const files = await readTree(session);
        run.atEnd(async () => await notice(session, files));
        return review(sandbox, session, files);
      };
      const view = await run.core.conversation.whileTyping(run.scope.chatId, perform);
      run.atEnd(() => run.core.conversation.tell(run.scope, view));
    },
    async failed(_input, { core, scope }, reason, error) {
      const rebase = choice(t('repository-rebase'), 'repository.work', { task: 'rebase' });
      await core.conversation.tell(scope, { lines: [reason], choices: when(error instanceof Diverged, rebase) });
    },
  });

/** Fetches, and tells of each change once. It installs and publishes nothing, and keeps a failure for the card. */
export const look = (git: Git): RunKind =>
  runKind({
    ...LOOK,
    transient: true,
    input: z.object({}),
    async perform(_input, run) {
      const { core, scope } = run;
      const { personId } = scope;
      try {
        const session = await open(run);
        await git.pull(session);
        const files = await readTree(session);
        run.atEnd(async () => {
          const { noticed } = await repositoryOf(core, personId);
          const news = (await differing(session, files)).filter(({ id, version }) => noticed[id] !== version);
          await notice(session, files);
          if (news.length === 0) return;
          const names = named(news.map((file) => ('routine' in file ? file.routine.name : file.id)));
          await core.conversation.notify(scope, {
            lines: [t('repository-news', { names })],
            choices: [choice(t('repository-changes'), 'repository.review')],
          });
        });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        run.atEnd(async () => {
          const before = await repositoryOf(core, personId);
          await repositories(core).where({ personId }).update({ error: error.text });
          // The remote changed, and only the person can say how it comes in.
          const stuck = error instanceof Diverged || error.text.key === 'repository-local-edit';
          if (!stuck || before.error?.key === error.text.key) return;
          const fetch = choice(t('repository-fetch'), 'repository.work', { task: 'fetch' });
          await core.conversation.notify(scope, {
            lines: [t('repository-last-error', { error: error.text })],
            choices: [fetch],
          });
        });
      }
    },
  });
