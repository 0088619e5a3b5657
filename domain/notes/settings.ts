import { z } from 'zod';
import { deciderSchema, describeDecider, part } from '../companies/index.ts';
import { type Decider, found, PERSON, t, when } from '../core/index.ts';
import { field } from '../resources/index.ts';
import { MEMORIES } from './notes.ts';

const WAYS = ['free', 'decide', 'off'] as const;
const SURE = 0.8;

const memoryOf = (key: string): (typeof MEMORIES)[number] | undefined => MEMORIES.find((memory) => memory === key);

/** "How memory is written": one item for each of the three. */
export const memorySetting = part({
  name: 'company-memory',
  up: (companyId) => ({ control: 'notes', args: { companyId } }),
  summary: `How agents write to a company's three memories (company, member, task): freely, after a decision by decider, or not at all. auto keeps a note after each piece of work.`,
  schema: z.object({
    memory: z.enum(MEMORIES),
    write: z.enum(WAYS),
    decider: deciderSchema.optional(),
    auto: z.boolean().optional(),
  }),
  keys: () => [...MEMORIES],
  read({ file }, key) {
    const memory = memoryOf(key);
    return memory && { ...file.memory[memory], memory };
  },
  write({ file }, key, state) {
    const { write, decider, auto } = found(state);
    Object.assign(file.memory[found(memoryOf(key))], { write, decider, auto });
  },
  title: ({ memory }) => t('note-memory-of', { memory }),
  fields({ core, company }, { memory }) {
    const members = company.reportsOf(company.ceo).flatMap(({ id, kind }) => when(kind === 'agent', id));
    const deciders = [
      { kind: 'boss' },
      { kind: 'jev', threshold: SURE },
      { kind: 'model' },
      ...when(members.length > 1, { kind: 'committee', members }),
    ];
    return [
      field.oneOf(
        'write',
        t('note-write'),
        WAYS.map((way) => ({ value: way, label: t('note-write-way', { way }) })),
      ),
      field.oneOf(
        'decider',
        t('note-decider'),
        deciders.map((value) => ({ value, label: describeDecider(core, value) })),
        {
          unset: describeDecider(core, PERSON),
          show: (chosen: Decider) => describeDecider(core, chosen),
        },
      ),
      ...when(memory !== 'company', field.toggle('auto', t('note-auto'), { unset: t('field-off') })),
    ];
  },
});
