/** A ruling in words, for "Why?" and the simulator. */
import { z } from 'zod';
import { type Company, companyFor, type Member } from '../companies/index.ts';
import {
  approval,
  bullets,
  control,
  type Decision,
  found,
  type Line,
  PERSON,
  type Ruling,
  type Text,
  t,
  WHY,
  when,
} from '../core/index.ts';
import { openView, sharedIn } from '../work/index.ts';
import { deciderInWords } from './authority.ts';
import { holderOf } from './levels.ts';

export type Approval = Decision<z.output<typeof approval.data>>;

interface Audience {
  company?: Company | undefined;
  member?: Member | undefined;
  /** They are a partner, from whom the CEO's own rules are kept. */
  partner?: boolean;
}

function says({ cause, verdict, rule }: Ruling, { partner }: Audience): Text {
  const what = t(`rule-verdict-${verdict}`);
  if (cause === 'rule' && partner) return t('governance-why-private', { what });
  if (rule) return t(cause === 'company' ? 'governance-why-company' : 'governance-why-rule', { rule: rule.text, what });
  if (cause === 'preset') return t(verdict === 'ask' ? 'governance-why-preset-asks' : 'governance-why-preset-allows');
  return cause === 'host' ? t('governance-why-host') : t(`cause-${cause}`);
}

function outcome({ verdict, decider = PERSON }: Ruling, { company, member }: Audience): Text {
  if (verdict !== 'ask') return t('governance-outcome', { verdict });
  if (!company || !member) return t('governance-outcome-you');
  const { kind } = decider;
  const holder = (kind === 'boss' || kind === 'head') && holderOf(company, member, { decides: kind });
  const words = deciderInWords(company, decider);
  return t('governance-outcome-asks', { decider: holder ? { join: [words, holder.name], with: ', ' } : words });
}

/** What happens, then everything that had a say in it, in the order in which it was weighed. */
export function explanation(ruling: Ruling | undefined, audience: Audience): Line[] {
  if (!ruling)
    return [{ title: t('governance-outcome', { verdict: 'block' }) }, { bullet: t('governance-why-unreachable') }];
  const { weighed = [], because = [], verdict, personOnly, softened } = ruling;
  return [
    { title: outcome(ruling, audience) },
    ...bullets([
      ...weighed.map((each) => says(each, audience)),
      ...when(new Set(weighed.map((each) => each.verdict)).size > 1, t('governance-why-strictest')),
      ...because,
      ...when(verdict === 'ask' && personOnly && audience.company, t('governance-why-person-only')),
      ...when(softened, t('approval-softened')),
    ]),
  ];
}

/** It asks the policy afresh, and shows the card again so that the answer is still one tap away. */
export const why = control({
  name: WHY,
  who: 'guest',
  input: z.object({ id: z.int() }),
  async perform({ id }, session) {
    const { core, person } = session;
    const decision = found(await core.decisions.query<Approval['data']>().where({ id, kind: approval.kind }).first());
    const { scope, data, personId, state, needsPerson } = decision;
    const partner = personId !== person.id;
    const company =
      scope.companyId !== undefined || partner
        ? (await companyFor(session, found(scope.companyId))).company
        : undefined;
    if (company && partner) found(await sharedIn(core, company).where({ id }).first());

    const action = found(core.registry.action(data.action));
    const ruling = await core.gate.ruling(
      scope,
      await core.chain(scope),
      action,
      data.given ?? data.args,
      data.cause !== 'host',
    );
    const lines = explanation(ruling, { company, member: company?.member(scope.memberId), partner });
    if (state !== 'open' || !needsPerson) return { lines: [decision.card.title, t('governance-why-today'), ...lines] };
    const view = partner ? openView(core, decision) : core.decisions.view(decision);
    return {
      ...view,
      lines: [...view.lines, '', ...lines],
      choices: view.choices?.filter(({ control }) => control !== WHY),
    };
  },
});
