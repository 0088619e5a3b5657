import { z } from 'zod';
import type { Core } from './core.ts';
import { Refusal } from './failure.ts';
import type { Settings } from './model.ts';
import { t } from './text.ts';

const HOUSE = 'house';

/** Dollars as people write them: `5`, `$5`, `0,50`. */
export const dollars = z
  .string()
  .transform((amount) => amount.replace(/^\s*(US)?\$/i, '').trim())
  .pipe(z.string().regex(/^(\d+(\.\d+|,\d{1,2})?|\.\d+)$/, 'expected an amount of dollars, such as 5 or 0.50'))
  .transform((amount) => Number(amount.replace(',', '.')));

/** The house's settings and keys, under their environment names. They are kept in the vault; the environment wins. */
export class Config {
  #saved: Record<string, unknown> = {};

  constructor(
    private readonly core: Core,
    private readonly environment: Record<string, string | undefined>,
  ) {}

  async load(): Promise<void> {
    this.#saved = await this.core.vault.all(HOUSE);
  }

  get(name: string): string | undefined {
    return this.environment[name]?.trim() || (this.#saved[name] as string | undefined);
  }

  /** The setting through `schema`. A value that does not fit is refused by name, never replaced by a default. */
  read<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> {
    const result = schema.safeParse(this.get(name));
    if (result.success) return result.data;
    throw new Refusal(t('config-invalid', { name, problem: result.error.issues[0]?.message ?? '' }));
  }

  list(name: string): string[] {
    return this.get(name)?.match(/[^\s,;]+/g) ?? [];
  }

  /** Whether each of these is set, unless it is optional. */
  hasAll(settings: { name: string; optional?: boolean }[]): boolean {
    return settings.every(({ name, optional }) => optional || this.get(name));
  }

  /** The settings as they would be after `changes`, for trying them before they are saved. */
  with(changes: Record<string, string>): Settings {
    const changed = (name: string): boolean => name in changes && !this.fromEnvironment(name);
    return { get: (name) => (changed(name) ? changes[name] || undefined : this.get(name)) };
  }

  fromEnvironment(name: string): boolean {
    return Boolean(this.environment[name]?.trim());
  }

  /** Saves settings; an empty or null value removes one. They take effect at once. */
  async set(changes: Record<string, string | null>): Promise<void> {
    const { db, vault, channels } = this.core;
    await db.transaction(async () => {
      for (const [name, value] of Object.entries(changes)) {
        await (value?.trim() ? vault.set(HOUSE, name, value.trim()) : vault.delete(HOUSE, name));
      }
      const saved = await vault.all(HOUSE);
      db.afterCommit(() => {
        this.#saved = saved;
        channels.refresh();
      });
      await this.core.emit('config.changed', { names: Object.keys(changes) });
    });
  }
}
