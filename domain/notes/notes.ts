/** The three memories, and how each is written. */
import type { Knex } from 'knex';
import { z } from 'zod';
import type { NoteRow } from '../../db/schema/work.ts';
import type { Company, Member } from '../companies/index.ts';
import { type Core, clip, decisionKind, fold, PERSON, Refusal, t } from '../core/index.ts';

export type Note = NoteRow;

interface NewNote extends Pick<Note, 'title' | 'text' | 'kind'> {
  /** The company's when absent. A member writes only to its own, and `taskId` says which task's. */
  memory?: Note['memory'];
  taskId?: number | undefined;
}

export const MEMORIES = ['company', 'member', 'task'] as const;
const LONGEST = { title: 120, text: 8000 };

export const notesTable = ({ db }: Core): Knex.QueryBuilder<Note, Note[]> => db.table<Note>('notes');

/** Narrows to the notes that have every word of `query`. */
export function matching(notes: Knex.QueryBuilder<Note, Note[]>, query: string): Knex.QueryBuilder<Note, Note[]> {
  for (const word of new Set(
    fold(query)
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 32),
  ))
    notes.whereRaw('instr(words, ?)', [word]);
  return notes;
}

/** Keeps a note whatever the memory's setting: for what a person, or Retinue itself, decided to keep. */
export function saveNote(core: Core, company: Company, author: Member, note: NewNote, pending = false): Promise<Note> {
  const { memory = 'company', taskId, kind } = note;
  const [title, text] = [clip(note.title.trim(), LONGEST.title), clip(note.text.trim(), LONGEST.text)];
  const holder = { company: '', member: author.id, task: String(taskId) }[memory];
  const row = { companyId: company.id, memory, holder, kind, title, text, author: author.id, pending };
  return core.db.insert<Note>('notes', { ...row, words: fold(`${title} ${text}`), createdAt: core.clock.now() });
}

const discard = async (core: Core, id: number): Promise<void> => void (await notesTable(core).where({ id }).delete());

export const proposedNote = decisionKind({
  kind: 'company.note',
  data: z.object({ noteId: z.number() }),
  async answered({ answer, data: { noteId: id } }, core) {
    if (answer === 'keep') await notesTable(core).where({ id }).update({ pending: false });
    else await discard(core, id);
  },
  lapsed: ({ data }, core) => discard(core, data.noteId),
});

/** A member's note, kept at once, after a decision or not at all, as the company says of that memory. */
export async function writeNote(core: Core, company: Company, author: Member, draft: NewNote): Promise<Note> {
  const { memory = 'company' } = draft;
  const { write, decider = PERSON } = company.file.memory[memory];
  if (write === 'off') throw new Refusal(t('note-memory-off'));
  const note = await saveNote(core, company, author, draft, write === 'decide');
  if (!note.pending) return note;
  const title = t('note-proposed-title', { title: note.title });
  await core.decisions.open(proposedNote, {
    scope: company.scopeOf(author),
    decider,
    quiet: true,
    data: { noteId: note.id },
    card: {
      title,
      lines: [{ title }, t('note-proposed', { name: author.name, company: company.name, memory }), note.text],
      options: [
        { id: 'keep', label: t('note-keep') },
        { id: 'discard', label: t('note-discard') },
      ],
    },
  });
  return note;
}
