import { z } from 'zod';
import {
  type Action,
  bullets,
  type Chain,
  type Core,
  control,
  dotted,
  found,
  type Ruling,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { companyFor, type Viewed } from './access.ts';
import type { Member } from './format.ts';
import { briefOf } from './hooks.ts';
import { memberCard, to } from './places.ts';
import { actionInWords, describeDecider } from './words.ts';

/** A longer brief goes as a file. */
const LONGEST_SHOWN = 3000;

/** The CEO's own rules are private, so a partner is told only that one decided. */
function reasonFor({ cause, rule, level }: Ruling, { may }: Viewed): Text | undefined {
  if (cause === 'level') return t('company-by-level', { level: level ?? 0 });
  if (cause === 'always') return t('company-by-always');
  if (!rule) return undefined;
  return cause === 'company' || may('own') ? t('company-by-rule', { rule: rule.text }) : t('company-by-house');
}

async function outcomeOf(core: Core, viewed: Viewed, member: Member, chain: Chain, action: Action): Promise<Text> {
  const ruling = await core.gate.ruling(viewed.company.scopeOf(member), chain, action, {});
  const decider = (!ruling.personOnly && ruling.decider) || { kind: 'person' };
  const lacks =
    action.account &&
    (await core.gate.access(chain, action).then(
      () => false,
      () => true,
    ));
  return dotted(
    t(`rule-verdict-${ruling.verdict}`),
    ruling.verdict === 'ask' && t('company-decided-by', { decider: describeDecider(core, decider) }),
    reasonFor(ruling, viewed),
    lacks && t('company-lacks-account', { account: core.accounts.name(action.account ?? '') }),
  );
}

/** "What this agent receives". The verdicts come from the very function that the gate calls. */
export const receives = control({
  name: 'company.receives',
  who: 'member',
  input: z.object({ companyId: z.int(), memberId: z.string() }),
  async perform({ companyId, memberId }, session) {
    const { core } = session;
    const viewed = await companyFor(session, companyId);
    const { company } = viewed;
    const member = found(company.agent(memberId));
    const scope = company.scopeOf(member);
    const chain = await core.chain(scope);
    const tools: Text[] = [];
    for (const name of company.capabilitiesOf(member)) {
      const { action } = (await core.gate.reachable(scope, chain, name)) ?? {};
      // Every member is given the teamwork tools, and some of those only exist in certain work.
      if (!action && !company.listedFor(member).includes(name)) continue;
      const value = action ? await outcomeOf(core, viewed, member, chain, action) : t('company-tool-absent');
      tools.push(t('field', { name: actionInWords(core, name), value }));
    }
    const brief = await briefOf(core, company, member);
    const long = brief.length > LONGEST_SHOWN;
    const file = {
      name: `${member.id}-brief.md`,
      mime: 'text/markdown',
      base64: Buffer.from(brief).toString('base64'),
    };
    return {
      lines: [
        { title: t('company-brief-of', { name: member.name }) },
        long ? t('company-brief-attached') : { code: brief },
        '',
        { title: t('company-tools-now') },
        ...bullets(tools),
        t('company-tools-note'),
      ],
      files: when(long, file),
      choices: [to(t('back'), memberCard(companyId, memberId))],
    };
  },
});
