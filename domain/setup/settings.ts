import { type Core, Refusal, t } from '../core/index.ts';

/** Removes settings, or refuses if the environment would still set one of them. */
export async function forgetSettings({ config }: Core, names: string[]): Promise<void> {
  const fixed = names.filter((name) => config.fromEnvironment(name));
  if (fixed.length > 0) throw new Refusal(t('setup-fixed', { names: { list: fixed } }));
  await config.set(Object.fromEntries(names.map((name) => [name, null])));
}
