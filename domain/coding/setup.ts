import type { Member } from '../companies/index.ts';
import { type Core, fold, found, Refusal, t } from '../core/index.ts';
import type { Coder } from './ports.ts';

/** What a member codes with. */
export interface Setup {
  coder: Coder;
  model: string | undefined;
  sandbox: boolean;
}

/** These would steer a sandbox's own programs before it has closed. */
const RESERVED = /^(PATH|HOME|SHELL|TMPDIR|ENV|ZDOTDIR|GCONV_PATH|(BASH|LD|DYLD|GLIBC|CODEX)_.*)$/;

const letters = (name: string): string => fold(name).replace(/[^a-z]/g, '');

/** A `coder` is a program's name however it is spelt, then its model after a slash or a colon, if it has one. */
export function readCoder(coders: Coder[], written: string): { coder: Coder | undefined; model: string | undefined } {
  const [, name = '', model] = /^([^/:]*)(?:[/:](.*))?$/s.exec(written) ?? [];
  const coder = coders.find((each) => [each.name, each.name.split('-')[0] ?? ''].map(letters).includes(letters(name)));
  return { coder, model: model?.trim() || undefined };
}

/** The one that the house's own model runs on, or else the first. */
export const usualCoder = (coders: Coder[], { config }: Core): Coder =>
  found(coders.find(({ name }) => config.get('RETINUE_MODEL')?.startsWith(`${name}/`)) ?? coders[0]);

export function setupOf(coders: Coder[], core: Core, member: Member): Setup {
  const { coder, model } = readCoder(coders, member.coder ?? usualCoder(coders, core).name);
  if (coder)
    return { coder, model: model ?? coder.defaultModel, sandbox: coder.hasSandbox && member.code_sandbox !== false };
  throw new Refusal(
    t('coding-unknown-coder', { name: member.coder ?? '', names: { list: coders.map(({ name }) => name) } }),
  );
}

export function checkVariables(variables: Record<string, string> = {}): Record<string, string> {
  for (const [name, value] of Object.entries(variables)) {
    if (!/^[A-Za-z_]\w*$/.test(name) || value.includes('\0'))
      throw new Refusal(t('coding-variable-malformed', { line: name }));
    if (RESERVED.test(name)) throw new Refusal(t('coding-variable-reserved', { name }));
  }
  return variables;
}
