import { z } from 'zod';
import { conditionFields, ruleSentence, verdictOptions } from '../../approvals/index.ts';
import { t, VERDICTS } from '../../core/index.ts';
import { type Field, field } from '../../resources/index.ts';
import { asRule, type Company, tierKey, tierOf } from '../company.ts';
import { describeException, exceptionsIn } from '../exceptions.ts';
import { contextSchema, ruleSchema } from '../format.ts';
import { partOf } from '../places.ts';
import { freshId, put } from './edits.ts';
import { tierOptions } from './options.ts';
import { part } from './part.ts';

const APPLIES = 'applies_to is company, department:<key>, role:<key> or member:<key>.';
const applies = { applies_to: z.string().default('company') };

const appliesField = (company: Company): Field => field.oneOf('applies_to', t('company-applies'), tierOptions(company));

export const context = part({
  name: 'company-context',
  up: (companyId) => partOf(companyId, 'knowledge'),
  summary: `What a company's members need to know, in Markdown. ${APPLIES}`,
  schema: contextSchema.pick({ title: true, body: true }).extend(applies),
  keys: ({ file }) => file.contexts.map(({ id }) => id),
  read({ file }, key) {
    const saved = file.contexts.find(({ id }) => id === key);
    return saved && { title: saved.title, body: saved.body, applies_to: tierKey(saved) };
  },
  write: ({ file }, key, state) =>
    put(file, 'contexts', key, contextSchema.omit({ id: true }), state && { ...state, ...tierOf(state.applies_to) }),
  create: { asks: ['applies_to', 'title', 'body'], key: ({ title }, { file }) => freshId(title, file.contexts) },
  removal: 'undoable',
  title: ({ title }) => title,
  fields: ({ company }) => [
    appliesField(company),
    field.text('title', t('company-title')),
    field.text('body', t('company-body')),
  ],
});

export const rule = part({
  name: 'company-rule',
  up: (companyId) => partOf(companyId, 'knowledge'),
  summary: `What a company's members may do. The most specific rule wins, and none goes past the house's. ${APPLIES}
text is the person's own words. Every part of when must match.`,
  schema: ruleSchema.pick({ when: true }).extend({
    text: ruleSchema.shape.text.unwrap(),
    verdict: z.enum(VERDICTS),
    off: z.boolean().default(false),
    ...applies,
  }),
  keys: ({ file }) => file.rules.map(({ id }) => id),
  read({ file }, key) {
    const saved = file.rules.find(({ id }) => id === key);
    if (!saved) return undefined;
    const { text, when, verdict } = asRule(saved);
    return { text, when, verdict, off: saved.off ?? false, applies_to: tierKey(saved) };
  },
  write({ file }, key, state) {
    // biome-ignore lint/suspicious/noThenProperty: the format names it, and a string does not make a thenable.
    const filed = state && { ...state, ...tierOf(state.applies_to), then: state.verdict, off: state.off || undefined };
    put(file, 'rules', key, ruleSchema.omit({ id: true }), filed);
  },
  create: {
    asks: ['applies_to', 'text', 'verdict', 'when.capabilities'],
    key: ({ text }, { file }) => freshId(text, file.rules),
  },
  removal: 'undoable',
  title: ({ text }) => text,
  sentence: (state, { core }) => ruleSentence(core, state),
  fields: ({ core, company }) => [
    appliesField(company),
    field.text('text', t('rule-text'), { hint: t('rule-text-hint') }),
    field.oneOf('verdict', t('rule-verdict'), verdictOptions),
    ...conditionFields(core),
    field.toggle('off', t('rule-off')),
  ],
  card: (key, { core, company }) => ({
    lines: exceptionsIn(core, company)
      .filter((exception) => exception.rule.id === key)
      .map(describeException),
  }),
  listing: ({ core, company }) => ({
    lines: [t('company-rules-about'), ...exceptionsIn(core, company).map(describeException)],
  }),
});
