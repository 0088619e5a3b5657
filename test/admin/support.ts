import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { accountKind, Refusal, t } from '../../domain/core/index.ts';

export const GOOD = 'good-secret-value';

/** A kind of account whose service accepts only GOOD. `checked` collects what it was asked to try. */
export const lockerKind = (checked = []) =>
  accountKind({
    kind: 'locker',
    schema: z.object({
      token: z.string(),
      api_root: z.url().optional(),
      size: z.int().default(3),
      lit: z.boolean().default(true),
      shelves: z.array(z.string()).optional(),
    }),
    secrets: ['token'],
    async check(account) {
      checked.push(account);
      if (account.token !== GOOD) throw new Refusal(t('channel-refused', { reason: 'wrong token' }));
    },
  });

/** Whether any file in the data folder holds `text` unencrypted. */
export const onDisk = (home, text) =>
  readdirSync(home, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'lock')
    .some(({ name }) => readFileSync(join(home, name)).includes(text));
