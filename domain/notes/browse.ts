/** A company's memory as people see it. Only here is a note forgotten. */
import { z } from 'zod';
import { type Company, companyFor, partOf, to } from '../companies/index.ts';
import {
  askIfSure,
  choice,
  control,
  dotted,
  found,
  isSure,
  paged,
  pageNumber,
  type Session,
  say,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { listOf } from '../resources/index.ts';
import { openChoice, taskById, waitingIn } from '../work/index.ts';
import { MEMORIES, matching, type Note, notesTable, proposedNote, saveNote } from './notes.ts';

const byline = (company: Company, { kind, author, createdAt }: Note): Text =>
  dotted(t('note-kind', { kind }), company.memberName(author), { day: createdAt });

const noteOf = async ({ core }: Session, id: number): Promise<Note> =>
  found(await notesTable(core).where({ id, pending: false }).first());

const whose = z.object({ companyId: z.int() });
const which = z.object({ id: z.int() });
const text = z.string().trim().min(1).max(8000).optional();
const backTo = (companyId: number, label: Text = t('back')) => choice(label, 'notes', { companyId });

export const noteControls = [
  control({
    name: 'notes',
    who: 'member',
    input: whose,
    async perform({ companyId }, session) {
      const { company, may } = await companyFor(session, companyId);
      const count = (await waitingIn(session.core, company, [proposedNote.kind]).pluck('id')).length;
      return {
        lines: [{ title: dotted(company.name, t('note-memory')) }],
        choices: [
          ...when(count, choice(t('note-waiting', { count }), 'notes.waiting', { companyId })),
          ...MEMORIES.map((memory) => choice(t('note-memory-of', { memory }), 'notes.list', { companyId, memory })),
          choice(t('note-search'), 'notes.list', { companyId }),
          ...when(may('configure'), choice(t('note-add'), 'notes.add', { companyId })),
          to(t('resource-company-memory'), listOf('company-memory', String(companyId))),
          to(t('back'), partOf(companyId, 'knowledge')),
        ],
      };
    },
  }),
  control({
    name: 'notes.waiting',
    who: 'member',
    input: whose.extend({ page: pageNumber }),
    async perform({ companyId, page }, session) {
      const { company } = await companyFor(session, companyId);
      const { rows, more } = await paged(waitingIn(session.core, company, [proposedNote.kind]), page, {
        control: 'notes.waiting',
        args: { companyId },
      });
      return {
        lines: [t(rows.length > 0 ? 'note-waiting-title' : 'note-none')],
        choices: [...rows.map(openChoice), ...more, backTo(companyId)],
      };
    },
  }),
  control({
    name: 'notes.list',
    who: 'member',
    input: whose.extend({ memory: z.enum(MEMORIES).optional(), text, page: pageNumber }),
    async perform({ page, ...args }, session) {
      const { companyId, memory, text = '' } = args;
      const { company } = await companyFor(session, companyId);
      if (!memory && !text)
        return {
          ...say(t('note-search-ask')),
          awaits: { control: 'notes.list', args, field: 'text' },
          choices: [backTo(companyId, t('cancel'))],
        };
      const notes = notesTable(session.core).where({ companyId, pending: false, ...(memory && { memory }) });
      const { rows, more } = await paged(matching(notes, text).orderBy('id', 'desc'), page, {
        control: 'notes.list',
        args,
      });
      return {
        lines: [
          { title: memory ? t('note-memory-of', { memory }) : text },
          ...rows.map((note) => ({ bullet: dotted(note.title, byline(company, note)) })),
          ...when(rows.length === 0, t('note-none')),
        ],
        choices: [...rows.map(({ id, title }) => choice(title, 'notes.show', { id })), ...more, backTo(companyId)],
      };
    },
  }),
  control({
    name: 'notes.show',
    who: 'member',
    input: which,
    async perform({ id }, session) {
      const note = await noteOf(session, id);
      const { company, may } = await companyFor(session, note.companyId);
      const task = note.memory === 'task' ? await taskById(session.core, Number(note.holder)) : undefined;
      return {
        lines: [{ title: note.title }, dotted(byline(company, note), task?.title), note.text],
        choices: [...when(may('configure'), choice(t('note-forget'), 'notes.forget', { id })), backTo(company.id)],
      };
    },
  }),
  control({
    name: 'notes.forget',
    who: 'member',
    input: which.extend({ sure: isSure }),
    async perform({ id, sure }, session) {
      const { companyId, title } = await noteOf(session, id);
      await companyFor(session, companyId, 'configure');
      if (!sure)
        return askIfSure(
          t('note-forget-ask', { title }),
          choice(t('note-forget'), 'notes.forget', { id }),
          choice(t('cancel'), 'notes.show', { id }),
        );
      await notesTable(session.core).where({ id }).delete();
      return { lines: [t('note-forgotten', { title })], choices: [backTo(companyId)] };
    },
  }),
  control({
    name: 'notes.add',
    who: 'member',
    input: whose.extend({ text }),
    async perform({ companyId, text }, session) {
      const { company } = await companyFor(session, companyId, 'configure');
      const awaits = { control: 'notes.add', args: { companyId }, field: 'text' };
      if (!text) return { ...say(t('note-add-ask')), awaits, choices: [backTo(companyId, t('cancel'))] };
      const [title = ''] = text.split(/(?<=[.!?])\s|\n/);
      await saveNote(session.core, company, company.ceo, { kind: 'fact', title, text });
      return { lines: [t('note-added')], choices: [backTo(companyId)] };
    },
  }),
];
