import { hostOf, type Phrase, Refusal, t } from '../core/index.ts';
import type { Engine } from './engine.ts';
import { capabilityOf, type Manifest, type Routine } from './format.ts';

const CALLED = /(?<![\w$.])[\w$]+(?:\.[\w$]+){1,2}(?=\s*\()/g;
/** Globals that the code takes to be absent: it tests for them, or declares them as its own. */
const TAKEN_AS_ABSENT = /\b(?:typeof|var)[\s(]+(?:globalThis\.)?([\w$]+)/g;

/**
 * The functions that exist for a script. An undeclared capability exists only to be refused, so that the reason is
 * clear and a `catch` cannot hide it. Outside an audit, one that the code only tests for is absent.
 */
export function functionsOf(engine: Engine, { manifest, code }: Routine, audit = false): string[] {
  const absent = new Set(audit ? [] : [...code.matchAll(TAKEN_AS_ABSENT)].map(([, name]) => name));
  const every = [...engine.packs()].flatMap(({ actions }) => actions.map(({ name }) => name));
  return [
    ...new Set([
      ...manifest.capabilities.map((entry) => capabilityOf(entry).name),
      ...(code.match(CALLED) ?? []).filter((name) => engine.action(name)),
      ...[...every, 'routines.run'].filter((name) => !absent.has(name.split('.')[0])),
      ...Object.keys(manifest.judgments).map((name) => `judge.${name}`),
      ...Object.keys(manifest.writes).map((name) => `write.${name}`),
      ...(manifest.uses.length > 0 ? ['routines.run'] : []),
    ]),
  ];
}

/** Why the manifest doesn't allow this call, if it doesn't. Refuses a scoped call that names no host at all. */
export function trespassOf(
  engine: Pick<Engine, 'action'>,
  manifest: Manifest,
  name: string,
  args: unknown,
): Phrase | undefined {
  const entries = manifest.capabilities.map(capabilityOf).filter((entry) => entry.name === name);
  if (entries.length === 0) return t('script-undeclared-call', { name });
  if (!engine.action(name)?.scoped) return undefined;
  const host = hostOf(args);
  if (!host) throw new Refusal(t('script-needs-url'));
  const { protocol } = new URL(typeof args === 'string' ? args : (args as { url: string }).url);
  // Declared hosts are read as the URL's is, so that case, a default port and punycode compare alike.
  const declared = entries.some((entry) => hostOf(`${protocol}//${entry.host ?? ''}`) === host);
  return declared ? undefined : t('script-undeclared-host', { name, host });
}

/** The helper's capability entries that its caller lacks. */
export function beyond(caller: Manifest, helper: Manifest): string[] {
  const canonical = (entry: string): string => entry.replace(/:.*/, (host) => host.toLowerCase());
  const allowed = caller.capabilities.map(canonical);
  return helper.capabilities.filter((entry) => !allowed.includes(canonical(entry)));
}
