import { type Command, InvalidArgumentError } from 'commander';
import { packs, company as tools } from '../../domain/catalogue/index.ts';
import { Company } from '../../domain/companies/index.ts';
import { MACHINE, Refusal, t } from '../../domain/core/index.ts';
import { explanation, questionOnPaper, rulingOnPaper } from '../../domain/governance/index.ts';
import { agentCalled } from '../../domain/work/index.ts';
import { companyAt } from './companies.ts';
import { print, reportOf, words } from './output.ts';

interface Options {
  member: string;
  action: string;
  args?: unknown;
  json?: boolean;
}

function readArguments(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new InvalidArgumentError(words(t('governance-cli-not-json')));
  }
}

async function explain(path: string, options: Options): Promise<void> {
  const file = await companyAt(path);
  const company = new Company({ id: 0, personId: 0, file, local: { paused: [], grants: [] } }, MACHINE.zone);
  const member = agentCalled(company, options.member);
  const named = ({ name }: { name: string }): boolean => name === options.action;
  const pack = packs.find(({ actions }) => actions.some(named));
  const action = pack?.actions.find(named);
  if (!action) throw new Refusal(t('rule-unknown-action', { name: options.action }));

  const { services } = await import('../main.ts');
  const canSoften = services.some(({ handlers }) => handlers?.some((each) => named(each.action) && each.soften));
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
  print(reportOf({ lines: asked?.lines ?? explanation(ruling, { company, member }), data }), options);
}

/** The simulator for a company file. It needs no data folder. */
export function explainCommand(companies: Command): void {
  companies
    .command('explain')
    .description(words(t('governance-cli')))
    .argument('<file>', words(t('company-cli-file')))
    .requiredOption('--member <id>', words(t('governance-cli-member')))
    .requiredOption('--action <name>', words(t('governance-cli-action')))
    .option('--args <json>', words(t('governance-cli-args')), readArguments)
    .option('--json', words(t('cli-json')))
    .action(explain);
}
