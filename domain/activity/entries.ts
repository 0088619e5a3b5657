import type { LedgerRow } from '../../db/schema/ledger.ts';
import {
  atLeast,
  type Core,
  clip,
  describeAction,
  describeArguments,
  hostOf,
  type Letter,
  lineText,
  oneLine,
  type Step,
  type Text,
  t,
  unknownOutcome,
} from '../core/index.ts';
import { channelName } from '../destinations/index.ts';

/** The spending that is an act of its own. A chat's model calls are not, and /costs has those. */
const LISTED_PURPOSES = ['judgment', 'text'];
const LONGEST_DETAIL = 100;

/** One line of a person's activity. */
interface Entry {
  who?: Text;
  what: Text;
  detail?: Text;
  outcome: Text;
  /** The step to take back, if it can be. */
  undo?: number;
}

/** An entry's place in time. Records can be large, so only those on the page are loaded. */
interface Mark {
  at: number;
  load(): Promise<Entry>;
}

const brief = (text: string): string => clip(oneLine(text), LONGEST_DETAIL);

async function outcomeOf(core: Core, { state, record, runId, risk }: Step): Promise<Text> {
  if (record.fellThrough) return t('activity-failed', { reason: record.fellThrough });
  if (state === 'failed' || state === 'denied') return t(`activity-${state}`, { reason: record.error ?? '' });
  if (state !== 'waiting' && state !== 'intent') return t(`activity-${state}`);
  const run = await core.runs.query().where({ id: runId }).first('state');
  const decision = record.decisionId
    ? await core.decisions.query().where({ id: record.decisionId }).first()
    : undefined;
  // An agent's question or meeting waits in this state, and leaves nothing outside to check.
  if (state === 'intent' && atLeast(risk ?? 'read', 'reversible'))
    return t(run?.state === 'running' ? 'activity-running' : 'activity-unknown');
  if (decision?.kind === unknownOutcome.kind) return t('activity-unknown');
  if (decision?.state === 'open') return t('activity-waiting');
  return t(run?.state === 'stopped' || run?.state === 'failed' ? 'activity-dropped' : 'activity-running');
}

async function stepEntry(core: Core, id: number): Promise<Entry> {
  const step = (await core.db.table<Step>('steps').where({ id }).first()) as Step;
  const { args, asker, error, fellThrough } = step.record;
  const unknown = (error ?? fellThrough)?.key === 'unknown-left';
  const action = core.registry.action(step.action ?? '');
  const person = await core.people.get(step.personId);
  const host = action?.scoped ? hostOf(args) : undefined;
  // An id tells a person nothing.
  const { id: _id, ...fields } = Object(args);
  const details = host ? [] : describeArguments(core, typeof args === 'object' ? fields : args).slice(0, 2);
  return {
    who: asker ?? t('assistant'),
    what: action ? describeAction(core, action.name, host) : t('activity-unlisted'),
    detail: brief(core.translator.translate({ join: details, with: ', ' }, person)),
    outcome: unknown ? t('activity-unknown') : await outcomeOf(core, step),
    undo: core.gate.canUndo(step) ? id : undefined,
  };
}

async function spendingEntry(core: Core, { runId, purpose, amount }: LedgerRow): Promise<Entry> {
  const steps = core.db.table<Step>('steps').where({ runId: runId ?? 0 });
  const named = await steps.whereRaw("record -> 'asker' IS NOT NULL").first();
  const what = t(purpose === 'judgment' ? 'activity-judgment' : 'activity-text');
  const run = await core.runs
    .query()
    .where({ id: runId ?? 0 })
    .first('scope');
  const unnamed = t(run?.scope.source.startsWith('routine:') ? 'activity-routine' : 'assistant');
  return { who: named?.record.asker ?? unnamed, what, outcome: { usd: amount } };
}

async function letterEntry(core: Core, { chatId, personId, view, state, error }: Letter): Promise<Entry> {
  const chat = await core.conversation.chats().where({ id: chatId }).first();
  const channel = await channelName(core, chat?.channel ?? '');
  return {
    what: t('activity-message', { channel }),
    detail: brief(core.translator.translate(lineText(view.lines[0] ?? ''), await core.people.get(personId))),
    outcome: state === 'failed' ? t('activity-undelivered', { reason: error ?? '' }) : t('activity-unsent'),
  };
}

/** At least the latest `count` things done for a person, newest first. Each source is read by its own index. */
export async function latest(core: Core, personId: number, count: number): Promise<Mark[]> {
  const { db, conversation } = core;
  const newest = [
    { column: 'at', order: 'desc' },
    { column: 'id', order: 'desc' },
  ];
  const steps = db.table<Step>('steps').where({ personId }).whereNotNull('action');
  const marks: Mark[] = (await steps.orderBy(newest).limit(count).select('id', 'at')).map(({ id, at }) => ({
    at,
    load: () => stepEntry(core, id),
  }));
  for (const purpose of LISTED_PURPOSES) {
    const rows = await db.table<LedgerRow>('ledger').where({ personId, purpose }).orderBy(newest).limit(count);
    marks.push(...rows.map((row) => ({ at: row.at, load: () => spendingEntry(core, row) })));
  }
  for (const state of ['pending', 'failed'] as const) {
    const letters = conversation.letters().where({ personId, state, editOf: null });
    const rows = await letters.orderBy('id', 'desc').limit(count);
    marks.push(...rows.map((row) => ({ at: row.createdAt, load: () => letterEntry(core, row) })));
  }
  return marks.sort((a, b) => b.at - a.at);
}
