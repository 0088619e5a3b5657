import { z } from 'zod';
import {
  bullets,
  type Control,
  choice,
  control,
  type Edit,
  found,
  paged,
  pageNumber,
  type Revision,
  revisionTitle,
  type Session,
  say,
  type Text,
  t,
} from '../core/index.ts';
import { type Fact, TOPIC, undoChoice } from './facts.ts';

const ref = z.object({ revision: z.number() });

const ownRevision = async ({ core, person }: Session, id: number): Promise<Revision> =>
  found(await core.revisions.history(person.id, TOPIC).where({ id }).first());

function describe(edit: Edit): Text[] {
  const [before, after] = [edit.before as Fact | null, edit.after as Fact | null];
  if (!after) return before ? [t('memory-forgot', { text: before.text })] : [];
  if (!before) return [t('memory-added', { text: after.text })];
  return [before.text === after.text ? after.text : t('memory-reworded', { before: before.text, after: after.text })];
}

const list = control({
  name: 'memory.history',
  who: 'guest',
  input: z.object({ page: pageNumber }),
  async perform({ page }, { core, person }) {
    const { rows, more } = await paged(core.revisions.history(person.id, TOPIC), page, { control: 'memory.history' });
    if (rows.length === 0) return say(t('memory-empty'));
    return {
      lines: [{ title: t('memory-history') }],
      choices: [...rows.map((row) => choice(revisionTitle(row), 'memory.revision', { revision: row.id })), ...more],
    };
  },
});

const show = control({
  name: 'memory.revision',
  who: 'guest',
  input: ref.extend({ page: pageNumber }),
  async perform({ revision, page }, session) {
    const title = revisionTitle(await ownRevision(session, revision));
    const edits = await session.core.revisions.edits(revision);
    const { rows, more } = await paged(edits, page, { control: 'memory.revision', args: { revision } });
    return {
      lines: [{ title }, ...bullets(rows.flatMap(describe)), '', t('memory-revision-hint')],
      choices: [choice(t('memory-go-back'), 'memory.goBack', { revision }), undoChoice(revision), ...more],
    };
  },
});

const revert = (how: 'undo' | 'goBackTo', name: string): Control =>
  control({
    name,
    who: 'guest',
    input: ref,
    async perform({ revision }, session) {
      await ownRevision(session, revision);
      const made = await session.core.revisions[how](session.person.id, revision);
      return {
        lines: (await ownRevision(session, made)).label,
        choices: [choice(t('memory-history'), 'memory.history')],
      };
    },
  });

export const historyControls = [list, show, revert('undo', 'memory.undo'), revert('goBackTo', 'memory.goBack')];
