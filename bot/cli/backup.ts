import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Phrase, Refusal, systemClock, t, when } from '../../domain/core/index.ts';
import { backUp, restore } from '../../domain/folder/index.ts';
import { homeOf } from '../paths.ts';
import { reportOf } from './output.ts';
import { hidden, pick } from './prompts.ts';
import type { Report } from './report.ts';

/** One that is typed for a new backup is asked twice, since a slip would lock it for good. */
async function passphraseFor(use: 'sealing' | 'opening'): Promise<string> {
  const given = process.env.RETINUE_BACKUP_PASSPHRASE;
  if (given?.trim()) return given;
  if (!process.stdin.isTTY) throw new Refusal(t('backup-no-passphrase'));
  const typed = await hidden(t('backup-passphrase'));
  if (use === 'sealing' && typed !== (await hidden(t('backup-passphrase-again'))))
    throw new Refusal(t('backup-passphrases-differ'));
  return typed;
}

/** Refuses unless the answer is yes. Without a terminal, only the flag says so. */
async function needYes(question: Phrase, flag: boolean | undefined): Promise<void> {
  if (flag) return;
  if (!process.stdin.isTTY) throw new Refusal(t('backup-needs-yes', { question }));
  const yes = await pick(question, [
    [false, t('cancel')],
    [true, t('backup-replace')],
  ]);
  if (!yes) throw new Refusal(t('backup-unchanged'));
}

function placesFor(path: string): { home: string; file: string; vaultKey: string | undefined } {
  const file = resolve(path);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Refusal(t('backup-not-file', { file }));
  return { home: homeOf(process.env), file, vaultKey: process.env.RETINUE_VAULT_KEY };
}

export async function backupCommand(path: string, yes?: boolean): Promise<Report> {
  const places = placesFor(path);
  const { file } = places;
  if (!existsSync(dirname(file))) throw new Refusal(t('backup-no-folder', { folder: dirname(file) }));
  if (existsSync(file)) await needYes(t('backup-exists', { file }), yes);
  const bytes = await backUp({ ...places, passphrase: await passphraseFor('sealing') });
  const megabytes = Math.ceil(bytes / 1e5) / 10;
  return reportOf({ lines: [t('backup-done', { file, megabytes })], data: { ok: true, file, bytes } });
}

export async function restoreCommand(path: string, yes?: boolean): Promise<Report> {
  const places = placesFor(path);
  const { home, file } = places;
  if (!existsSync(file)) throw new Refusal(t('restore-no-file', { file }));
  const aside = await restore({
    ...places,
    passphrase: await passphraseFor('opening'),
    now: systemClock.now(),
    confirm: () => needYes(t('restore-over-data', { home }), yes),
  });
  const lines = [t('restore-done', { home }), ...when(aside, t('restore-aside', { aside: aside ?? '' }))];
  return reportOf({ lines, data: { ok: true, home, aside } });
}
