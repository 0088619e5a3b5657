import { DateTime } from 'luxon';
import { z } from 'zod';
import { gmail, memory } from '../catalogue/index.ts';
import { type Call, choice, type Step, t } from '../core/index.ts';
import { jobLink } from '../jobs/index.ts';
import { taskLink, type Wording } from '../lessons/index.ts';
import { routineOf } from '../routines/index.ts';
import { brief } from './facts.ts';
import { type Source, source } from './sources.ts';
import { requestOf } from './trust.ts';

const MOST_SENDERS = 5;

const mails = z.array(z.object({ from: z.string(), subject: z.string().catch(''), snippet: z.string().catch('') }));

/** The mails read in this run that are nearest to the note. With no word in common, only a lone sender counts. */
function emails({ core }: Call, steps: Step[], wording: Wording, note: string): Source[] {
  const read = steps
    .flatMap(({ action, record }) => (action === gmail.search.name && mails.safeParse(record.result).data) || [])
    .map(({ from, subject, snippet }) => ({
      sender: from.trim().toLowerCase(),
      subject,
      overlap: wording.overlap(note, `${subject} ${snippet}`),
    }));
  const best = Math.max(...read.map(({ overlap }) => overlap));
  const nearest = read.filter(({ overlap }) => overlap >= best * 0.75);
  if (best === 0 && new Set(read.map(({ sender }) => sender)).size > 1) return [];
  return nearest.slice(0, MOST_SENDERS).map(({ sender, subject }) =>
    source(core, 'email', {
      ref: sender,
      label: brief(sender),
      evidence: [t('memory-subject', { subject: brief(subject) })],
    }),
  );
}

async function work({ core, run, scope, person }: Call, steps: Step[]): Promise<Source[]> {
  const request = requestOf(run.row);
  if (request !== undefined) {
    const at = run.row.createdAt;
    const links = [taskLink(run.id, at)];
    const day = DateTime.fromMillis(at, { zone: person.zone }).toISODate();
    const conversation = source(core, 'conversation', { ref: `${scope.chatId} ${day}`, at, links });
    const task = source(core, 'task', { ref: `${run.id}`, label: brief(request), at, links });
    const didMore = steps.some(({ action }) => action && ![memory.note.name, memory.search.name].includes(action));
    return didMore ? [task, conversation] : [conversation];
  }
  const routine = await routineOf(core, scope);
  if (routine) {
    const { name } = routine.definition;
    const links = [choice(name, 'routine.show', { id: routine.id })];
    return [source(core, 'routine', { ref: routine.slug, label: name, links })];
  }
  const link = await jobLink(core, scope);
  return [source(core, 'job', { ref: scope.source, links: link ? [link] : [] })];
}

/** Where a note came from, by the record of the run that took it. */
export async function originOf(call: Call, wording: Wording, note: string): Promise<Source[]> {
  const steps = await call.run.steps();
  return [...emails(call, steps, wording, note), ...(await work(call, steps))];
}
