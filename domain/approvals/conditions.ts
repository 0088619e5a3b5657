import { type Core, describeAction, Refusal, RISKS, type Rule, type Text, t, VERDICTS, when } from '../core/index.ts';
import { type Field, type FieldOption, field, readList } from '../resources/index.ts';

/** The actions that work, riskiest first, since those are what rules are about. */
export function actionOptions(core: Core): FieldOption[] {
  return [...core.registry.packs.values()]
    .flatMap(({ actions }) => actions.filter(({ name }) => core.registry.handler(name)))
    .sort((a, b) => RISKS.indexOf(b.risk) - RISKS.indexOf(a.risk))
    .map((action) => ({ value: action.name, label: describeAction(core, action.name, '…') }));
}

export const riskOptions: FieldOption[] = RISKS.map((value) => ({ value, label: t(`rule-risk-${value}`) }));

export const verdictOptions: FieldOption[] = VERDICTS.map((value) => ({ value, label: t(`rule-verdict-${value}`) }));

/** A host as calls are matched by it, from its name or from an address at it. */
function readHost(written: string): string {
  const url = written.includes('://') ? written : `https://${written}`;
  const host = URL.canParse(url) ? new URL(url).host : '';
  if (!host || /[*@]/.test(written)) throw new Refusal(t('rule-not-host', { written }));
  return host;
}

const readHosts = (typed: string): string[] => readList(typed).map(readHost);

/** The fields of a rule's `when`, for house and company rules alike. */
export const conditionFields = (core: Core): Field[] => [
  field.someOf('when.capabilities', t('rule-capabilities'), actionOptions(core), { unset: t('rule-any') }),
  field.oneOf('when.min_risk', t('rule-min-risk'), riskOptions, { unset: t('rule-any') }),
  field.list('when.args_contain', t('rule-words'), { unset: t('rule-any') }),
  field.list('when.hosts', t('rule-hosts'), { unset: t('rule-any'), parse: readHosts }),
];

/** A rule that names no real action, host or source would look enforced and match nothing. */
export function checkCondition(core: Core, { capabilities = [], hosts = [], source }: Rule['when']): void {
  const unknown = capabilities.find((name) => !core.registry.action(name));
  if (unknown) throw new Refusal(t('rule-unknown-action', { name: unknown }));
  const written = hosts.find((host) => readHost(host) !== host.toLowerCase());
  if (written) throw new Refusal(t('rule-not-host', { written }));
  if (source && !/^exploration$|:|\*$/.test(source)) throw new Refusal(t('rule-unknown-source', { source }));
}

/** What a rule really does, whatever its own words say. */
export function ruleSentence(
  core: Core,
  { when: condition, verdict }: Pick<Rule, 'when' | 'verdict'>,
  whom: Text[] = [],
): Text {
  const { capabilities = [], min_risk, args_contain = [], hosts = [], source } = condition;
  const anyOf = (parts: Text[]): Text => ({ join: parts, with: ' / ' });
  const actions = capabilities.map((name) => describeAction(core, name, '…'));
  const clauses = [
    actions.length > 0 ? anyOf(actions) : t('rule-anything'),
    ...(min_risk ? [t('rule-at-least', { risk: t(`rule-risk-${min_risk}`) })] : []),
    ...when(args_contain.length, t('rule-containing', { words: anyOf(args_contain.map((word) => `“${word}”`)) })),
    ...when(hosts.length, t('rule-at-hosts', { hosts: anyOf(hosts) })),
    ...(source ? [t('rule-from', { source })] : []),
    ...whom.map((who) => t('rule-for', { who })),
  ];
  return t('rule-sentence', { verdict: t(`rule-verdict-${verdict}`), what: { join: clauses, with: ', ' } });
}
