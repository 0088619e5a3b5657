import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isUnwritten } from '../../db/faults.ts';
import { MissingAccount } from './accounts.ts';
import { type Call, factsOf } from './action.ts';
import { type Asking, askApproval, askWhetherItHappened, unknownOutcome } from './approval.ts';
import { type Decision, PERSON } from './decision.ts';
import {
  Denial,
  explain,
  Failure,
  found,
  isPassing,
  OutcomeUnknown,
  Refusal,
  RetryLater,
  validate,
} from './failure.ts';
import type { ActionRequest } from './gate.ts';
import { type Run, type Step, type StepRecord, Wait } from './run.ts';
import { t } from './text.ts';

const SIMULATED = { ok: true };

type Note = (state: Step['state'], record?: StepRecord) => Promise<Step>;

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? {}));

/** One action's way through the gate. Every outcome is journalled, so that a run that starts again sees the same. */
export async function passage(run: Run, request: ActionRequest): Promise<unknown> {
  run.signal.throwIfAborted();
  const { key, action } = request;
  const args = asStored(request.args);
  const past = await run.recorded(key);
  if (past && (past.action !== action || !isDeepStrictEqual(past.record.args, args)))
    throw new Refusal(t('replay-diverged'));
  if (past?.record.error) throw new (past.state === 'denied' ? Denial : Refusal)(past.record.error);
  if (past && past.state !== 'waiting' && past.state !== 'intent') return past.record.result;

  const risk = run.core.registry.action(action)?.risk ?? null;
  let record: StepRecord = { ...past?.record, args, asker: request.asker };
  const note: Note = (state, more) => {
    record = { ...record, ...more };
    return run.record(key, { action, risk, state, record });
  };
  try {
    return await admit(run, { ...request, args }, past, note);
  } catch (error) {
    if (error instanceof Wait || run.signal.aborted || isUnwritten(error)) throw error;
    if (isPassing(error) && request.retryable) throw error;
    if (!(error instanceof Failure)) run.core.log.error({ err: error, action }, 'action failed');
    const missingAccount = error instanceof MissingAccount ? error.kind : undefined;
    await note(error instanceof Denial ? 'denied' : 'failed', { error: explain(error), missingAccount });
    throw error instanceof Refusal ? error : new Refusal(explain(error), { cause: error });
  }
}

async function admit(run: Run, request: ActionRequest, past: Step | undefined, note: Note): Promise<unknown> {
  const { core, scope } = run;
  const chain = await core.chain(scope);
  const handler = await core.gate.reachable(scope, chain, request.action);
  if (!handler) throw new Refusal(t('action-unavailable', { name: request.action }));
  const { action } = handler;
  const args = validate(action.input, request.args);
  const call: Call = {
    core,
    run,
    scope,
    person: await core.people.get(scope.personId),
    ...(await core.gate.access(chain, action)),
    idempotencyKey: createHash('sha256')
      .update(`${run.row.createdAt} ${run.id} ${request.key}`)
      .digest('hex')
      .slice(0, 32),
    prepared: past?.record.prepared,
    keep: async (memo) => (await note(handler.effect === 'local' ? 'waiting' : 'intent', { memo })).id,
  };
  const asker = request.asker ?? t('assistant');
  const asking = (): Asking => ({
    run,
    action,
    args,
    given: request.args,
    prepared: call.prepared,
    facts: factsOf(action, args),
    asker,
  });
  const waitFor = async (ask: () => Promise<Decision>): Promise<never> => {
    await core.db.transaction(async () => note('waiting', { prepared: call.prepared, decisionId: (await ask()).id }));
    throw new Wait();
  };
  const finish = async (result: unknown): Promise<unknown> => (await note('done', { result })).record.result;

  /** The result if it did happen, null if it surely did not. Otherwise the person is asked. */
  const findOut = async (): Promise<unknown> => {
    const result = await handler
      .check?.(args, call, (await run.recorded(request.key))?.record.memo)
      .catch(() => undefined);
    return result === undefined ? waitFor(() => askWhetherItHappened(asking())) : result;
  };

  if (past?.state === 'intent' && handler.effect !== 'idempotent') {
    const result = await findOut();
    if (result !== null) return finish(result);
  }

  const decision =
    past?.record.decisionId && found(await core.decisions.query().where({ id: past.record.decisionId }).first());
  if (decision) {
    if (decision.state === 'open') throw new Wait();
    if (decision.state !== 'answered') throw new Denial(t('approval-lapsed'));
    if (decision.answer === 'deny')
      throw new Denial(t(decision.kind === unknownOutcome.kind ? 'unknown-left' : 'approval-denied'));
    if (decision.answer === 'happened') return finish(SIMULATED);
  }

  const ruling = await core.gate.ruling(scope, chain, action, request.args, request.hostDeclared ?? false);
  if (ruling.verdict === 'block')
    throw new Denial(scope.shared ? t('rule-blocked-privately') : t('rule-blocked', { rule: ruling.rule?.text ?? '' }));
  if (request.rehearse && action.risk !== 'read' && (!action.immediate || request.rehearse === 'all')) {
    return (await note('simulated', { result: SIMULATED })).record.result;
  }
  call.prepared ??= await handler.prepare?.(args, call);
  const confirmed = request.confirmed && (ruling.cause === 'preset' || ruling.cause === 'host');
  // An agent's or a judge's yes does not stand if the matter has since become a person's.
  const approved = decision && (decision.needsPerson || (ruling.decider ?? PERSON).kind !== PERSON.kind);
  if (ruling.verdict === 'ask' && !approved && !confirmed) {
    return waitFor(() => askApproval(asking(), ruling));
  }

  const softened = ruling.verdict === 'reversible' || ruling.softened;
  const perform = async (): Promise<unknown> => {
    const result = await (softened && handler.soften ? handler.soften(args, call) : handler.perform(args, call));
    return (await note('done', { result: asStored(action.output.parse(result)), ...(softened && { softened }) })).record
      .result;
  };
  run.signal.throwIfAborted();
  if (handler.effect === 'local') return core.db.transaction(perform);
  if (action.risk === 'read') return perform();

  // Intent is recorded before an outside effect and the result after, so a crash between the two reads as unknown.
  await note('intent', { prepared: call.prepared });
  try {
    return await perform();
  } catch (error) {
    const unknown = error instanceof OutcomeUnknown && handler.effect !== 'idempotent';
    const result = unknown ? await findOut() : null;
    if (result !== null) return finish(result);
    if (unknown || error instanceof RetryLater) await note('waiting');
    throw error;
  }
}
