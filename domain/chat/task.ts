import { z } from 'zod';
import { memory } from '../catalogue/index.ts';
import {
  type Choice,
  type Core,
  choice,
  control,
  DAY,
  decisionKind,
  describeAction,
  describeArguments,
  explain,
  Failure,
  factsOf,
  found,
  type Line,
  type Run,
  runKind,
  type Scope,
  type Step,
  say,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { addToHistory } from './history.ts';

/** A request that the assistant carried out once, with its reads real and its changes simulated. */
export interface Task {
  /** The turn, whose steps are the record of what was done. */
  runId: number;
  scope: Scope;
  request: string;
  /** What the assistant said at the end. */
  outcome: string;
}

declare module '../core/feature.ts' {
  interface Events {
    /** It worked, and could be a routine. */
    'task.done': Task;
    /** The person wants it turned into a routine. */
    'task.kept': Task;
  }
}

const CHANGES_WAIT = 7 * DAY;

/** The actions of a run, and of those of its children that finished. */
export async function stepsOf({ db, runs }: Core, runId: number): Promise<Step[]> {
  const children = await runs.query().where({ parentId: runId, state: 'done' }).pluck('id');
  return db
    .table<Step>('steps')
    .whereIn('runId', [runId, ...children])
    .whereNotNull('action')
    .orderBy(['runId', 'id']);
}

/** A message to the person themself is shown as the answer. Everything else that was simulated is a change. */
export const isPreview = ({ state, action, risk, record }: Step): boolean =>
  state === 'simulated' &&
  action !== memory.note.name &&
  risk === 'notify' &&
  Object.keys(Object(record.args)).join() === 'text';

/** The same change, proposed twice, counts once. */
export function changesIn(steps: Step[]): Step[] {
  const changes = steps.filter((step) => step.state === 'simulated' && !isPreview(step));
  return [...new Map(changes.map((step) => [JSON.stringify([step.action, step.record.args]), step])).values()];
}

const listedChanges = z.object({ runId: z.number(), mayKeep: z.boolean() });

export const keepChoice = (runId: number): Choice => choice(t('task-keep'), 'task.keep', { runId });

function describeChange(core: Core, { action: name, record }: Step, steps: Step[]): { what: Text; details: Text[] } {
  const action = found(core.registry.action(name ?? ''));
  return {
    what: describeAction(core, action.name, factsOf(action, record.args).host),
    details: describeArguments(core, record.args, steps),
  };
}

/** Emits `task.kept` for a finished turn of this person's. */
async function keep(core: Core, personId: number, runId: number): Promise<void> {
  const turn = found(await core.runs.query().where({ id: runId, personId, kind: 'chat.turn', state: 'done' }).first());
  const { text: request } = z.object({ text: z.string() }).parse(turn.input);
  const { text: outcome } = z.object({ text: z.string() }).parse(turn.output);
  await core.emit('task.kept', { runId, scope: turn.scope, request, outcome });
}

export const keepTask = control({
  name: 'task.keep',
  who: 'member',
  inGroups: true,
  input: z.object({ runId: z.number() }),
  perform: async ({ runId }, { core, person }) => void (await keep(core, person.id, runId)),
});

/** Buttons never pass through the model, which would otherwise go on thinking that the changes still wait. */
const noteChoice = (core: Core, scope: Scope, fate: string): Promise<void> =>
  addToHistory(core, scope, [{ role: 'assistant', text: `[The listed changes: ${fate}.]` }]);

/** Performs the listed changes from the stored record, in order, and stops at the first that fails. */
export const doOnce = runKind({
  kind: 'task.once',
  lane: 'chat',
  input: listedChanges,
  async perform({ runId, mayKeep }, run) {
    const { core, scope } = run;
    const steps = await stepsOf(core, runId);
    const changes = changesIn(steps);
    let outcome = t('task-done', { count: changes.length });
    for (const [index, change] of changes.entries()) {
      try {
        await core.gate.call(run, {
          key: `change ${index}`,
          action: change.action ?? '',
          args: change.record.args,
          confirmed: true,
        });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const { what } = describeChange(core, change, steps);
        outcome = t('task-stopped', { done: index, count: changes.length, what, reason: explain(error) });
        break;
      }
    }
    run.atEnd(async () => {
      await core.conversation.tell(scope, { lines: [outcome], choices: when(mayKeep, keepChoice(runId)) });
      await noteChoice(core, scope, outcome.key === 'task-done' ? 'they were all made' : 'one failed when tried');
    });
  },
  failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
});

export const taskChanges = decisionKind({
  kind: 'task',
  approval: true,
  inGroups: true,
  data: listedChanges,
  async answered({ answer, data, scope }, core) {
    if (answer === 'routine') await keep(core, scope.personId, data.runId);
    if (answer === 'discard') await noteChoice(core, scope, 'the person discarded them');
    if (answer === 'once') await core.runs.enqueue(doOnce, { scope, input: data, subject: `chat:${scope.chatId}` });
  },
});

/** Lists every simulated change in full. "Do it once" is the yes to exactly these. */
export async function offerChanges(run: Run, steps: Step[], mayKeep: boolean): Promise<void> {
  const { core, scope } = run;
  const changes = changesIn(steps).map((step) => describeChange(core, step, steps));
  const listed = changes.flatMap(({ what, details }): Line[] => [
    { bullet: what },
    ...details.map((detail) => ({ join: ['', detail], with: '  ' })),
  ]);
  const kinds = [...new Map(changes.map(({ what }) => [JSON.stringify(what), what])).values()];
  await core.decisions.open(taskChanges, {
    scope,
    data: { runId: run.id, mayKeep },
    expiresIn: CHANGES_WAIT,
    card: {
      title: t('task-title', { what: { list: kinds } }),
      lines: [t('task-would'), ...listed, t('task-unchanged')],
      options: [
        ...when(mayKeep, { id: 'routine', label: t('task-keep') }),
        { id: 'once', label: t('task-once') },
        { id: 'discard', label: t('task-discard') },
      ],
    },
  });
}
