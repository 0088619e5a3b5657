import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { RuleRow } from '../../db/schema/rules.ts';
import {
  type Core,
  choice,
  condition,
  control,
  type Layer,
  Refusal,
  type Scope,
  type Text,
  t,
  VERDICTS,
  when,
} from '../core/index.ts';
import { type Field, field, listOf, listView, resource, showValue } from '../resources/index.ts';
import { checkCondition, conditionFields, ruleSentence, verdictOptions } from './conditions.ts';

const MOST_RULES = 200;

const schema = z.object({
  text: z.string().trim().min(1).max(500),
  verdict: z.enum(VERDICTS),
  when: condition.strict().default({}),
  everyone: z.boolean().default(false),
  off: z.boolean().default(false),
});

interface SavedRule extends RuleRow {
  rule: z.infer<typeof schema>;
}

const rules = ({ db }: Core) => db.table<SavedRule>('rules');

/** A person's own rules and those that bind everyone. */
const binding = (core: Core, personId: number) =>
  rules(core).where((rule) => rule.where({ personId }).orWhere({ everyone: true }));

export async function ruleLayers({ personId }: Scope, core: Core): Promise<Layer[]> {
  const active = (await binding(core, personId)).filter(({ rule }) => !rule.off);
  return active.map(({ id, tier, rule }) => ({ tier, rules: [{ ...rule, id }] }));
}

/** The fields that narrow a rule for the whole house to some of its people. */
async function whomFields({ people }: Core): Promise<Record<'roles' | 'people', Field>> {
  const roles = (['owner', 'member', 'guest'] as const).map((value) => ({ value, label: t(`people-role-${value}`) }));
  const everyone = (await people.query().orderBy('id')).map(({ id, name }) => ({ value: id, label: name }));
  return {
    roles: field.someOf('when.roles', t('rule-roles'), roles, { unset: t('rule-any') }),
    people: field.someOf('when.people', t('rule-people'), everyone, { unset: t('rule-any') }),
  };
}

const narrowed = ({ when }: SavedRule['rule']): ('roles' | 'people')[] =>
  (['roles', 'people'] as const).filter((part) => when[part]?.length);

/** A rule about people whom it does not bind, or who are not there, would match nothing. */
async function checkWhom(core: Core, rule: SavedRule['rule']): Promise<void> {
  const fields = await whomFields(core);
  for (const part of narrowed(rule)) {
    if (!rule.everyone) throw new Refusal(t('rule-whom-everyone'));
    const stray = rule.when[part]?.find((named) => !fields[part].options?.some(({ value }) => value === named));
    if (stray !== undefined) throw new Refusal(t('rule-whom-unknown', { name: String(stray) }));
  }
}

export const rule = resource({
  name: 'rule',
  summary: `Standing rules, enforced on every action ("never email my landlord without asking").
text is the person's own words. Every part of when must match; args_contain matches any of its strings, ignoring case, in the action's arguments, so use an exact address where you know it, and ask for it where you do not. everyone (owner only) binds the whole house, or those of it in when.people or when.roles. hosts do not cover their subdomains. source is exploration (chats) or routine:<id>.`,
  schema,
  ids: ({ core, person }) => binding(core, person.id).orderByRaw('rowid').pluck('id'),
  read: async (id, { core, person }) => (await binding(core, person.id).where({ id }).first())?.rule,
  // An id begins with its author's, which still says whose a removed rule was.
  mayEdit: ({ id }, { person }) => person.role !== 'guest' && (id?.startsWith(`${person.id}-`) ?? true),
  async write(id, rule, { core, person }) {
    if (!rule) return void (await rules(core).where({ id }).delete());
    const isOwner = person.role === 'owner';
    if (!isOwner && (rule.everyone || !['ask', 'block'].includes(rule.verdict)))
      throw new Refusal(t('rule-owner-only'));
    checkCondition(core, rule.when);
    await checkWhom(core, rule);
    const row = { id, personId: person.id, tier: isOwner ? 'house' : 'person', everyone: rule.everyone, rule } as const;
    await rules(core).insert(row).onConflict('id').merge();
    if ((await rules(core).where({ personId: person.id }).pluck('id')).length > MOST_RULES) {
      throw new Refusal(t('rule-too-many', { most: MOST_RULES }));
    }
    return when(rule.verdict === 'allow' && !rule.off, t('rule-loosens'));
  },
  create: {
    asks: ['text', 'verdict', 'when.capabilities', 'when.args_contain'],
    id: (_rule, _parent, { person }) => `${person.id}-${randomUUID().slice(0, 8)}`,
  },
  removal: 'undoable',
  title: ({ text }) => text,
  async sentence(rule, { core }) {
    const fields = await whomFields(core);
    const whom = narrowed(rule).map((part): Text => showValue(rule.when[part], fields[part]));
    return ruleSentence(core, rule, whom);
  },
  fields: async ({ everyone, when: condition }, { core, person }) => [
    field.text('text', t('rule-text'), { hint: t('rule-text-hint') }),
    field.oneOf(
      'verdict',
      t('rule-verdict'),
      verdictOptions.slice(person.role === 'owner' ? 0 : VERDICTS.indexOf('ask')),
    ),
    ...conditionFields(core),
    ...when(condition?.source, field.text('when.source', t('rule-source'), { unset: t('rule-any') })),
    ...when(person.role === 'owner', field.toggle('everyone', t('rule-everyone'))),
    ...(everyone && person.role === 'owner' ? Object.values(await whomFields(core)) : []),
    field.toggle('off', t('rule-off')),
  ],
  listing: ({ person }) => ({
    lines: [t('rule-preset'), ...when(person.role !== 'guest', t('rule-how'))],
    choices: [choice(t('permits-title'), 'permits.list')],
  }),
  back: () => listOf('rule'),
});

export const browseRules = control({
  name: 'rules',
  command: 'rules',
  who: 'guest',
  reads: true,
  input: z.object({}),
  perform: (_args, session) => listView(session, 'rule'),
});
