import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { type Core, MINUTE, Refusal, SECOND, t } from '../../../domain/core/index.ts';

/** Pixels to a CSS pixel: a tutorial's frame shows a laptop's window, and a short's a narrow one. */
export const PIXEL_RATIO = 1.5;

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ON_A_MAC = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Nothing may go around the proxy: no name look-ups of its own, and no UDP. */
const CONFINED = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  `--disk-cache-size=${50e6}`,
];

function findChromium({ config }: Core): string {
  const chosen = config.get('RETINUE_CHROMIUM');
  const folders = config.get('PATH')?.split(delimiter).filter(Boolean) ?? [];
  const usual = [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), ...ON_A_MAC];
  const program = (chosen ? [chosen] : usual).find((path) => existsSync(path));
  if (!program) throw new Refusal(t('browser-install'));
  return program;
}

/** Starts the system's Chromium on a profile, with none of the house's environment. */
export async function launch(core: Core, profile: string, proxy: string): Promise<BrowserContext> {
  const executablePath = findChromium(core);
  const { chromium } = await import('playwright-core');
  await mkdir(profile, { recursive: true, mode: 0o700 });
  const context = await chromium
    .launchPersistentContext(profile, {
      executablePath,
      args: CONFINED,
      ignoreDefaultArgs: ['--disable-popup-blocking'],
      proxy: { server: proxy, bypass: '<-loopback>' },
      // Chromium refuses to run its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0,
      env: { PATH: core.config.get('PATH') ?? '', HOME: profile },
      acceptDownloads: false,
      serviceWorkers: 'block',
      deviceScaleFactor: PIXEL_RATIO,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: 2 * MINUTE,
    })
    .catch((cause: unknown) => {
      throw new Refusal(t('browser-no-start'), { cause });
    });
  context.setDefaultTimeout(30 * SECOND);
  return context;
}
