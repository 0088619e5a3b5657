import { type Action, type Core, MACHINE, type Pack, type Text } from '../core/index.ts';
import type { Sandbox } from './ports.ts';

/** What it takes to run and check routines, with a house or without one. */
export interface Engine {
  sandbox: Sandbox;
  action(name: string): Action | undefined;
  /** Every capability there is, for the audit. */
  packs(): Iterable<Pack>;
  /** Text as a script reads it. */
  words(text: Text): string;
}

export const engineOf = (sandbox: Sandbox, { registry, translator }: Core): Engine => ({
  sandbox,
  action: (name) => registry.action(name),
  packs: () => registry.packs.values(),
  words: (text) => translator.translate(text, MACHINE),
});
