import { packs, company as tools } from '../../domain/catalogue/index.ts';
import { Company } from '../../domain/companies/index.ts';
import { MACHINE, Refusal, t } from '../../domain/core/index.ts';
import { explanation, questionOnPaper, rulingOnPaper } from '../../domain/governance/index.ts';
import { agentCalled } from '../../domain/work/index.ts';
import { companyAt } from './companies.ts';
import { reportOf } from './output.ts';
import type { Report } from './report.ts';

interface Options {
  member: string;
  action: string;
  args?: unknown;
}

/** Only an action's handler knows this, and loading the handlers takes longer than all the rest. */
async function hasStandIn(name: string): Promise<boolean> {
  const { services } = await import('../main.ts');
  return services.some(({ handlers }) => handlers?.some(({ action, soften }) => action.name === name && soften));
}

/** The simulator for a company file. It needs no data folder. */
export async function explain(path: string, options: Options): Promise<Report> {
  const file = await companyAt(path);
  const company = new Company({ id: 0, personId: 0, file, local: { paused: [], grants: [] } }, MACHINE.zone);
  const member = agentCalled(company, options.member);
  const named = ({ name }: { name: string }): boolean => name === options.action;
  const pack = packs.find(({ actions }) => actions.some(named));
  const action = pack?.actions.find(named);
  if (!action) throw new Refusal(t('rule-unknown-action', { name: options.action }));

  const canSoften = action.risk === 'irreversible' && (await hasStandIn(action.name));
  const ruling =
    pack?.audience === 'person'
      ? undefined
      : rulingOnPaper(company, member, action, { args: options.args ?? {}, canSoften });
  // The gate lets through what needs no stand-in, but the verdict is still the rule's.
  const needsNoStandIn = ruling?.verdict === 'allow' && ruling.rule?.verdict === 'reversible';
  const verdict = needsNoStandIn ? 'reversible' : (ruling?.verdict ?? 'block');
  const asked =
    action === tools.ask && verdict === 'allow' ? questionOnPaper(company, member, options.args) : undefined;
  const data = {
    verdict,
    decider:
      asked?.decider ?? ruling?.decider?.kind ?? (verdict === 'allow' || verdict === 'reversible' ? 'self' : 'person'),
    level: ruling?.level ?? 1,
    rule: ruling?.rule?.id ?? null,
  };
  return reportOf({ lines: asked?.lines ?? explanation(ruling, { company, member }), data });
}
