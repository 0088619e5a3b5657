/** With no sandbox, an agent's commands run as the machine's user. Only the house's owner can agree to that. */
import { z } from 'zod';
import type { UnsandboxedRow } from '../../db/schema/coding.ts';
import { type Company, loadCompany, type Member } from '../companies/index.ts';
import {
  type Call,
  type Core,
  choice,
  control,
  DAY,
  Denial,
  decisionKind,
  found,
  say,
  t,
  Wait,
} from '../core/index.ts';
import type { Coder } from './ports.ts';

const consentsTable = ({ db }: Core) => db.table<UnsandboxedRow>('unsandboxed');

export const consent = decisionKind({
  kind: 'coding.unsandboxed',
  data: z.object({ companyId: z.number(), memberId: z.string() }),
  approval: true,
  async answered({ answer, data }, core) {
    if (answer !== 'always') return;
    found((await loadCompany(core, data.companyId))?.member(data.memberId));
    const [row] = await consentsTable(core).insert(data).onConflict(['companyId', 'memberId']).merge().returning('id');
    return {
      lines: [t('coding-consent-kept')],
      choices: [choice(t('coding-consent-take-back'), 'coding.revoke', row)],
    };
  },
});

export const revoke = control({
  name: 'coding.revoke',
  who: 'owner',
  input: z.object({ id: z.number() }),
  async perform({ id }, { core }) {
    await consentsTable(core).where({ id }).delete();
    return say(t('coding-consent-taken-back'));
  },
});

/** Returns once the owner has said yes. Someone else's company is private, so the card then names only its person. */
export async function askConsent(
  call: Call,
  company: Company,
  member: Member,
  { title }: Coder,
  repo: string,
): Promise<void> {
  const { core, run, scope, person, idempotencyKey } = call;
  const data = { companyId: company.id, memberId: member.id };
  const key = `consent ${idempotencyKey}`;
  if (!(await run.recorded(key)) && (await consentsTable(core).where(data).first())) return;
  const id = await run.once(key, async () => {
    const owner = await core.people.owner();
    const question =
      owner.id === person.id
        ? t('coding-consent-own', { name: member.name, company: company.name, repo, title })
        : t('coding-consent-other', { name: person.name, title });
    const options = (['once', 'always', 'deny'] as const).map((id) => ({ id, label: t(`coding-consent-${id}`) }));
    const card = { title: question, lines: [question, t('coding-consent-risk')], options };
    const request = { scope, personId: owner.id, runId: run.id, data, card, expiresIn: 7 * DAY };
    return (await core.decisions.open(consent, request)).id;
  });
  const { state, answer } = found(await core.decisions.query().where({ id }).first());
  if (state === 'open') throw new Wait();
  if (state !== 'answered' || answer === 'deny') throw new Denial(t('coding-consent-denied'));
}

/** A yes ends when its agent leaves, or changes its program or its sandbox. */
export async function forgetChanged(core: Core, before: Company, after: Company): Promise<void> {
  const setUp = (member?: Member): string => JSON.stringify(member && [member.coder, member.code_sandbox]);
  const changed = before.agents.filter((member) => setUp(member) !== setUp(after.member(member.id)));
  for (const { id } of changed) await consentsTable(core).where({ companyId: after.id, memberId: id }).delete();
}
