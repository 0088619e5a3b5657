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
  t,
  VERDICTS,
  when,
} from '../core/index.ts';
import { field, listOf, listView, resource } from '../resources/index.ts';
import { checkCapabilities, conditionFields, ruleSentence, verdictOptions } from './conditions.ts';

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

export const rule = resource({
  name: 'rule',
  summary: `Standing rules, enforced on every action ("never email my landlord without asking").
text is the person's own words. Every part of when must match; args_contain matches any of its strings, ignoring case, in the action's arguments, so use an exact address where you know it, and ask for it where you do not. everyone (owner only) binds the whole house.`,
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
    checkCapabilities(core, rule.when.capabilities);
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
  sentence: (rule, { core }) => ruleSentence(core, rule),
  fields: (_rule, { core, person }) => [
    field.text('text', t('rule-text'), { hint: t('rule-text-hint') }),
    field.oneOf(
      'verdict',
      t('rule-verdict'),
      verdictOptions.slice(person.role === 'owner' ? 0 : VERDICTS.indexOf('ask')),
    ),
    ...conditionFields(core),
    ...when(person.role === 'owner', field.toggle('everyone', t('rule-everyone'))),
    field.toggle('off', t('rule-off')),
  ],
  listing: () => ({ lines: [t('rule-preset')], choices: [choice(t('permits-title'), 'permits.list')] }),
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
