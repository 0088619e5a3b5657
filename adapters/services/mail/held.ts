// "Make reversible" for a send: it waits ten minutes, as a run, and can be cancelled until then.
import { z } from 'zod';
import { gmail } from '../../../domain/catalogue/index.ts';
import {
  type Attachment,
  type Call,
  type Core,
  choice,
  control,
  describeArguments,
  Failure,
  found,
  type Line,
  MINUTE,
  OutcomeUnknown,
  type Phrase,
  Refusal,
  type RunRecord,
  runKind,
  type Step,
  say,
  t,
} from '../../../domain/core/index.ts';
import { senderOf } from './account.ts';

const HOLD = 10 * MINUTE;
const LEAVING = 'leaving';

const heldMail = z.object({
  to: z.array(z.string()),
  subject: z.string(),
  body: z.string(),
  key: z.string(),
  /** The step that held it, which Activity shows. */
  stepId: z.number().optional(),
  files: z.custom<Attachment[]>().optional(),
});
type HeldMail = z.output<typeof heldMail>;

const heldKey = (key: string): string => `mail.held:${key}`;

const cardOf = (core: Core, { to, subject, body }: HeldMail, title: Phrase): Line[] => [
  { title },
  ...describeArguments(core, { to, subject, body }),
];

const close = (core: Core, mail: HeldMail, title: Phrase): Promise<void> =>
  core.conversation.update({ key: heldKey(mail.key), lines: cardOf(core, mail, title) });

export const heldRun = (core: Core, key: string): Promise<RunRecord | undefined> =>
  core.runs
    .query()
    .where({ key: heldKey(key) })
    .first();

/** Sends a mail that needs no further yes: one that was held, or a notice. If that fails, the person gets it in chat. */
export const outgoing = runKind({
  kind: 'mail.outgoing',
  lane: 'quick',
  input: heldMail,
  onDuty: true,
  retries: [MINUTE, 5 * MINUTE, 30 * MINUTE],
  async perform(mail, run) {
    const { core, scope } = run;
    const { isInSent, send } = await import('./sending.ts');
    const access = await core.gate.access(await core.chain(scope), gmail.send);
    const sender = senderOf({ core, run, person: await core.people.get(scope.personId), ...access });
    const note = (state: Step['state']): Promise<Step> => run.record(LEAVING, { state, record: {} });
    if ((await run.recorded(LEAVING))?.state !== 'intent') {
      await send(sender, mail, () => note('intent')).catch(async (error: unknown) => {
        if (error instanceof Failure && !(error instanceof OutcomeUnknown)) await note('failed');
        throw error;
      });
    } else if (!(await isInSent(sender, mail.key))) throw new Refusal(t('mail-held-unknown'));
    run.atEnd(() => close(core, mail, t('mail-held-sent')));
  },
  async failed(mail, run, reason) {
    const { core, scope } = run;
    const unknown = (await run.recorded(LEAVING))?.state === 'intent';
    const title = t(unknown ? 'mail-held-unknown' : 'mail-held-failed');
    if (mail.stepId) await core.gate.fellThrough(mail.stepId, unknown ? t('unknown-left') : reason);
    await close(core, mail, title);
    await core.conversation.tell(scope, say(...cardOf(core, mail, title), ...(unknown ? [] : [reason])));
  },
});

export const cancelHeld = control({
  name: 'mail.cancel',
  who: 'guest',
  outside: true,
  input: z.object({ stepId: z.number() }),
  async perform({ stepId }, { core, person }) {
    await core.gate.undo(person.id, stepId);
    return say(t('mail-held-cancelled'));
  },
});

export async function hold(mail: HeldMail, { core, scope, keep }: Call): Promise<void> {
  const dueAt = core.clock.now() + HOLD;
  const key = heldKey(mail.key);
  const stepId = await keep({ held: mail.key });
  await core.db.transaction(async () => {
    await core.runs.enqueue(outgoing, { scope, input: { ...mail, stepId }, key, dueAt });
    await core.conversation.tell(scope, {
      key,
      lines: cardOf(core, mail, t('mail-held', { time: { time: dueAt } })),
      choices: [choice(t('mail-held-cancel'), cancelHeld.name, { stepId })],
    });
  });
}

export const release = (core: Core, key: string): Promise<void> =>
  core.db.transaction(async () => {
    const run = found(await heldRun(core, key));
    const leaving = await core.db.table<Step>('steps').where({ runId: run.id, key: LEAVING }).first();
    if (run.state === 'running' || leaving?.state === 'intent') throw new Refusal(t('mail-held-too-late'));
    await core.runs.stop({ id: run.id });
    await close(core, heldMail.parse(run.input), t('mail-held-cancelled'));
  });
