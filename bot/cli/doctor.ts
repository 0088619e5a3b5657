import { existsSync, statfsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { explain, t, when } from '../../domain/core/index.ts';
import { checkFolder, forgetSecrets } from '../../domain/folder/index.ts';
import type { Finding } from '../../domain/upkeep/index.ts';
import { homeOf } from '../paths.ts';
import { asOwner } from './ask.ts';
import { reportOf } from './output.ts';
import type { Report } from './report.ts';
import { words } from './words.ts';

const LEAST_FREE_MEGABYTES = 100;
const MARKS = { ok: '✓', note: '·', fault: '✗' };

/** Programs that only some features need, each with the names that it goes by. */
const OPTIONAL = {
  git: ['git'],
  ffmpeg: ['ffmpeg'],
  espeak: ['espeak-ng'],
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'Chromium.app',
    'Google Chrome.app',
  ],
};

function data(home: string): Finding {
  try {
    checkFolder(home, process.env.RETINUE_VAULT_KEY);
    return { name: 'data', state: 'ok', text: t('doctor-data', { home }) };
  } catch (error) {
    return { name: 'data', state: 'fault', text: explain(error) };
  }
}

function space(home: string): Finding {
  const { bavail, bsize } = statfsSync(home);
  const megabytes = Math.floor((bavail * bsize) / 1e6);
  const low = megabytes < LEAST_FREE_MEGABYTES;
  return {
    name: 'space',
    state: low ? 'fault' : 'ok',
    text: t(low ? 'doctor-space-low' : 'doctor-space', { megabytes }),
  };
}

async function house(): Promise<Finding[]> {
  try {
    const { ok, text, data } = await asOwner('upkeep.checkup');
    return ok
      ? (data as Finding[])
      : [{ name: 'house', state: 'fault', text: t('doctor-unchecked', { reason: text }) }];
  } catch (error) {
    return [{ name: 'house', state: 'fault', text: explain(error) }];
  }
}

function programs(): Finding[] {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), '/Applications'];
  const found = (names: string[]): boolean => names.some((name) => folders.some((at) => existsSync(join(at, name))));
  return Object.entries(OPTIONAL).flatMap(([name, names]) =>
    when<Finding>(!found(names), { name, state: 'note', text: t('doctor-program', { name }) }),
  );
}

/** The database is checked from this process, so that a running service is not held up. */
export async function doctor(): Promise<Report> {
  const home = homeOf(process.env);
  const folder = data(home);
  const inside = folder.state === 'ok' ? await house() : [];
  const findings = [folder, ...(existsSync(home) ? [space(home)] : []), ...inside, ...programs()];
  const checks = findings.map(({ text, ...finding }) => ({ ...finding, text: words(text) }));
  const faults = checks.filter(({ state }) => state === 'fault').length;
  return reportOf({
    lines: [...checks.map(({ state, text }) => `${MARKS[state]} ${text}`), '', t('doctor-faults', { faults })],
    data: { ok: faults === 0, checks },
  });
}

export async function forget(): Promise<Report> {
  const count = await forgetSecrets(homeOf(process.env), process.env.RETINUE_VAULT_KEY);
  return reportOf({ lines: [t('folder-secrets-forgotten', { count })] });
}
