import { z } from 'zod';
import { connectChoice, type Holder } from '../../connections/index.ts';
import { type Core, choice, dotted, found, type Person, Refusal, type Text, t, when } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { companiesOf, viewOf } from '../access.ts';
import { type Company, NATURES, seatOf, tierKey, tierOf, WHOLE } from '../company.ts';
import type { Tier } from '../format.ts';
import { accountOptions, agentAccountKinds, memberOptions, tierOptions } from './options.ts';
import { itemId, part } from './part.ts';

type Nature = (typeof NATURES)[number];

const ACCESSES = ['read', 'act'] as const;
/** Social networks want a brand's page, and Discord only a bot. Elsewhere, anything but a real person's login will do. */
const WITHIN_TERMS: Record<string, Nature[]> = { linkedin: ['brand'], youtube: ['brand'], discord: ['service'] };

function termsWarning(core: Core, kind: string, nature: Nature | undefined): Text[] {
  const safe = WITHIN_TERMS[kind] ?? NATURES.filter((known) => known !== 'person');
  if (!nature || safe.includes(nature)) return [];
  const instead = { join: safe.map((known) => t(`company-nature-${known}`)), with: ' / ' };
  return [t('company-terms', { service: core.accounts.name(kind), instead })];
}

const holdersIn = ({ agents }: Company): Tier[] => [WHOLE, ...agents.map(seatOf)];

/** For the accounts page: the companies that a person may configure, and their agents. */
export async function companyHolders(person: Person, core: Core): Promise<Holder[]> {
  const kinds = agentAccountKinds(core);
  const holders: Holder[] = [];
  for (const company of await companiesOf({ core, person })) {
    if (!(await viewOf({ core, person }, company.id))?.may('configure')) continue;
    for (const tier of holdersIn(company)) {
      const name = dotted(company.name, tier !== WHOLE && company.nameOf(tier));
      holders.push({ holder: company.keyOf(tier), name, kinds });
    }
  }
  return holders;
}

/** `<tierKey>/<kind>` of each account of one holder that is connected, or described and yet to be. */
export async function accountsOf(core: Core, company: Company, tier: Tier): Promise<string[]> {
  const prefix = `${tierKey(tier)}/`;
  const described = Object.keys(company.local.natures ?? {}).filter((key) => key.startsWith(prefix));
  return [...new Set([...described, ...(await core.vault.names(company.keyOf(tier))).map((kind) => prefix + kind)])];
}

function split(key: string): { holder: string; tier: Tier; kind: string } {
  const [holder = '', kind = ''] = key.split('/');
  return { holder, tier: tierOf(holder), kind };
}

const NAME = 'company-account';
const agents = z.array(z.string()).default([]);

export const account = part({
  name: NAME,
  summary: `Outside accounts of a company's agents (holder member:<key>), or shared ones (holder company) with the agents that may read or act.
The person enters its secrets on a page, from a button on its card.`,
  schema: z.object({
    holder: z.string().default('company'),
    kind: z.string(),
    nature: z.enum(NATURES).optional(),
    read: agents,
    act: agents,
  }),
  keys: async (company, { core }) =>
    (await Promise.all(holdersIn(company).map((tier) => accountsOf(core, company, tier)))).flat(),
  async read(company, key, { core }) {
    const { holder, tier, kind } = split(key);
    if (!(await accountsOf(core, company, tier)).includes(key)) return undefined;
    const grants = company.local.grants.filter((grant) => tier.scope === 'company' && grant.kind === kind);
    const given = (access: string): string[] =>
      grants.flatMap((grant) => (grant.access === access ? grant.member : []));
    return { holder, kind, nature: company.local.natures?.[key], read: given('read'), act: given('act') };
  },
  async write({ local }, key, state, { core, company }) {
    const { holder, tier, kind } = split(key);
    found(holdersIn(company).find((known) => tierKey(known) === holder));
    const shared = tier.scope === 'company';
    local.grants = local.grants.filter((grant) => !shared || grant.kind !== kind);
    if (!state) {
      delete local.natures?.[key];
      return core.accounts.remove(company.keyOf(tier), kind);
    }
    const kinds = agentAccountKinds(core);
    if (!kinds.includes(kind)) throw new Refusal(t('account-unknown', { kind, kinds: { list: kinds } }));
    if (state.nature) local.natures = { ...local.natures, [key]: state.nature };
    else if (!(await accountsOf(core, company, tier)).includes(key)) throw new Refusal(t('company-nature-needed'));
    for (const id of new Set([...state.read, ...state.act])) {
      if (!shared) throw new Refusal(t('company-own-account'));
      if (!company.agent(id)) throw new Refusal(t('company-no-agent', { id }));
      local.grants.push({ member: id, kind, access: state.act.includes(id) ? 'act' : 'read' });
    }
    return termsWarning(core, kind, state.nature);
  },
  create: {
    asks: ['holder', 'kind', 'nature'],
    fixed: ['holder', 'kind'],
    key: ({ holder, kind }) => `${holder}/${kind}`,
  },
  removal: 'final',
  title: ({ holder, kind }, { core, company }) => dotted(core.accounts.name(kind), company.nameOf(tierOf(holder))),
  fields({ core, company, key }, { holder }) {
    const holders = holdersIn(company).map(tierKey);
    const natures = NATURES.map((value) => ({ value, label: t(`company-nature-${value}`) }));
    const grants = ACCESSES.map((access) =>
      field.someOf(access, t(`company-may-${access}`), memberOptions(company, company.agents)),
    );
    return [
      field.oneOf(
        'holder',
        t('company-holder'),
        tierOptions(company).filter(({ value }) => holders.includes(String(value))),
      ),
      field.oneOf('kind', t('company-service'), accountOptions(core)),
      field.oneOf('nature', t('company-nature'), natures, { hint: t('company-nature-hint') }),
      ...when((holder ?? split(key ?? '').holder) === tierKey(WHOLE), ...grants),
    ];
  },
  async card(key, { core, company, may }) {
    const { tier, kind } = split(key);
    const holder = company.keyOf(tier);
    const connected = (await core.vault.names(holder)).includes(kind);
    return {
      lines: [
        t(connected ? 'company-connected' : 'company-not-connected'),
        ...termsWarning(core, kind, company.local.natures?.[key]),
      ],
      choices: when(
        may('configure'),
        connectChoice(t(connected ? 'company-reconnect' : 'company-connect'), { kind, holder }),
      ),
    };
  },
});

/** An account that was connected straight from the page has not said what kind it is, so its CEO is asked. */
export async function askNature(core: Core, company: Company, holder: string, kind: string): Promise<void> {
  const tier = holdersIn(company).find((known) => company.keyOf(known) === holder);
  const key = tier && `${tierKey(tier)}/${kind}`;
  if (!key || company.local.natures?.[key] || !(await core.vault.names(holder)).includes(kind)) return;
  const args = { resource: NAME, id: itemId(company, key), path: 'nature' };
  await core.conversation.tell(
    { personId: company.personId },
    {
      lines: [t('company-nature-ask', { name: company.nameOf(tier), service: core.accounts.name(kind) })],
      choices: NATURES.map((value) => choice(t(`company-nature-${value}`), 'resource.set', { ...args, value })),
    },
  );
}
