import { z } from 'zod';
import type { Action, Facts } from './action.ts';
import { DAY } from './clock.ts';
import { type Decision, decisionKind } from './decision.ts';
import { describeAction, describeArguments } from './describe.ts';
import { hostPermit, operationPermit } from './permits.ts';
import type { Ruling } from './policy.ts';
import type { Run } from './run.ts';
import { type Text, t } from './text.ts';
import { choice, when } from './view.ts';

const APPROVAL_WAIT = 7 * DAY;

/** The control that explains an approval. */
export const WHY = 'approval.why';

/** The gate's question before an action. `once` and `always` are a yes; `deny` and expiry are a no. */
export const approval = decisionKind({
  kind: 'approval',
  approval: true,
  extras: ({ id }) => [choice(t('approval-why'), WHY, { id })],
  data: z.object({
    action: z.string(),
    args: z.unknown(),
    /** As they were given, which is what policy saw. */
    given: z.unknown().optional(),
    cause: z.string(),
    ruleId: z.string().optional(),
    level: z.number().optional(),
    /** Granted by "always". */
    permit: z.string().optional(),
    /** Granted by any yes: a host is asked about only once. */
    hostPermit: z.string().optional(),
  }),
  async answered({ answer, data, scope }, { permits }) {
    if (answer === 'deny') return;
    if (data.hostPermit) await permits.grant(scope.personId, data.hostPermit);
    if (answer === 'always' && data.permit) await permits.grant(scope.personId, data.permit);
  },
});

/** The gate's question after an outside effect whose result never came. */
export const unknownOutcome = decisionKind({
  kind: 'unknown-outcome',
  approval: true,
  data: z.object({ action: z.string(), args: z.unknown() }),
});

export interface Asking {
  run: Run;
  action: Action;
  args: unknown;
  given: unknown;
  /** What its handler made of them, which is shown in their place. */
  prepared?: unknown;
  facts: Facts;
  /** Who wants it, such as a routine's or an agent's name. */
  asker: Text;
}

export async function askApproval(
  { run, action, args, given, prepared, facts, asker }: Asking,
  ruling: Ruling,
): Promise<Decision> {
  const { core, scope } = run;
  const person = await core.people.get(scope.personId);
  const what = describeAction(core, action.name, facts.host);
  const title = t('approval-title', { asker: ruling.cause === 'guest' ? person.name : asker, what });
  // A permit answers the preset and nothing else, so "always" is only offered where it would hold.
  const permit = ruling.cause === 'preset' ? operationPermit(scope, action.name, facts) : undefined;
  const { cause, rule, level, decider } = ruling;
  return core.decisions.open(approval, {
    scope,
    personId: cause === 'host' ? person.id : await core.people.responsibleFor(person),
    decider: ruling.personOnly ? undefined : (ruling.adviser ?? decider),
    runId: run.id,
    subject: run.row.subject,
    expiresIn: APPROVAL_WAIT,
    data: {
      action: action.name,
      args,
      given,
      cause,
      ruleId: rule?.id,
      level,
      permit,
      hostPermit: facts.host && hostPermit(facts.host),
    },
    card: {
      title,
      lines: [
        { title },
        ...describeArguments(core, prepared ?? args, await run.steps()),
        '',
        t(`cause-${cause}`, { rule: rule?.text ?? '', host: facts.host ?? '' }),
        ...when(ruling.softened, t('approval-softened')),
      ],
      options: [
        { id: 'once', label: t('approve-once') },
        ...when(permit, { id: 'always', label: t('approve-always') }),
        { id: 'deny', label: t('approve-deny') },
      ],
    },
  });
}

export async function askWhetherItHappened({ run, action, args, prepared, facts, asker }: Asking): Promise<Decision> {
  const { core, scope } = run;
  const title = t('unknown-title', { asker, what: describeAction(core, action.name, facts.host) });
  return core.decisions.open(unknownOutcome, {
    scope,
    personId: await core.people.responsibleFor(await core.people.get(scope.personId)),
    runId: run.id,
    subject: run.row.subject,
    expiresIn: APPROVAL_WAIT,
    data: { action: action.name, args },
    card: {
      title,
      lines: [{ title }, ...describeArguments(core, prepared ?? args, await run.steps()), '', t('unknown-advice')],
      options: [
        { id: 'happened', label: t('unknown-happened') },
        { id: 'again', label: t('unknown-again') },
        { id: 'deny', label: t('unknown-leave') },
      ],
    },
  });
}
