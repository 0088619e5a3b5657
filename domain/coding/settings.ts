import { z } from 'zod';
import { type Company, companyIdIn, keyIn, type Member, memberCard, part } from '../companies/index.ts';
import { found, Refusal, t } from '../core/index.ts';
import { field, type Resource } from '../resources/index.ts';
import type { Coder } from './ports.ts';
import { checkVariables, readCoder, usualCoder } from './setup.ts';

export const CODING = 'company-coding';
export const VARIABLES = 'company-variables';
/** The key of the one item that holds a company's variables. */
export const ALL = 'all';

export const codes = (company: Company, member: Member): boolean =>
  member.kind === 'agent' && company.capabilitiesOf(member).includes('code.workspace');

export const codingOfMembers = (coders: Coder[]): Resource =>
  part({
    name: CODING,
    summary: 'The program that each coding agent of a company uses, its model, and whether it works in its sandbox.',
    schema: z.object({
      coder: z.enum(coders.map(({ name }) => name)),
      model: z.string().trim().min(1).max(150).optional(),
      sandbox: z.boolean(),
    }),
    keys: (company) => company.agents.filter((member) => codes(company, member)).map(({ id }) => id),
    read(company, key, { core }) {
      const member = company.member(key);
      if (!member || !codes(company, member)) return undefined;
      const { coder = usualCoder(coders, core), model } = readCoder(coders, member.coder ?? '');
      return { coder: coder.name, model, sandbox: member.code_sandbox !== false };
    },
    async write({ file }, key, state) {
      const { coder, model, sandbox } = found(state);
      const member = found(file.members.find(({ id }) => id === key));
      Object.assign(member, { coder: model ? `${coder}/${model}` : coder, code_sandbox: sandbox });
      const { hasSandbox, title } = found(readCoder(coders, coder).coder);
      return sandbox && hasSandbox ? [] : [t('coding-unsandboxed-warning', { title })];
    },
    title: (_state, { company, key }) => t('coding-title', { name: found(company.member(key)).name }),
    fields: () => [
      field.oneOf(
        'coder',
        t('coding-coder'),
        coders.map(({ name, title }) => ({ value: name, label: title })),
      ),
      field.text('model', t('coding-model'), { unset: t('coding-model-usual') }),
      field.toggle('sandbox', t('coding-sandbox')),
    ],
    back: (id) => memberCard(companyIdIn(id), keyIn(id)),
  });

/** Lines as a `.env` file or a shell has them. */
function readVariables(typed: string): Record<string, string> {
  const lines = typed.split(/[\r\n]+/).map((line) => line.trim());
  const pairs = lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const [, name, value = ''] = /^(?:export\s+)?([^=\s]+)\s*=\s*(.*)$/.exec(line) ?? [];
      if (!name) throw new Refusal(t('coding-variable-malformed', { line }));
      return [name, value.replace(/^(["'])(.*)\1$/, '$2')];
    });
  return checkVariables(Object.fromEntries(pairs));
}

export const variables = part({
  name: VARIABLES,
  summary: `The environment variables for the commands that a company's agents run as they code. Never secrets. Its key is "${ALL}".`,
  schema: z.object({ variables: z.record(z.string(), z.string()).optional() }),
  keys: () => [ALL],
  read: ({ file }, key) => (key === ALL ? { variables: file.code_env } : undefined),
  write({ file }, _key, state) {
    if (state?.variables) file.code_env = checkVariables(state.variables);
    else delete file.code_env;
  },
  title: () => t('resource-company-variables'),
  fields: () => [
    field.text('variables', t('coding-variables'), {
      hint: t('coding-variables-hint'),
      unset: t('field-none'),
      parse: readVariables,
      show: (set: Record<string, string>) =>
        Object.entries(set)
          .map((pair) => pair.join('='))
          .join('\n'),
    }),
  ],
});
