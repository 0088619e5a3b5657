import { mkdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Refusal, t } from '../../domain/core/ports.ts';
import { homeOf, shipped } from '../paths.ts';
import type { Report } from './report.ts';
import { words } from './words.ts';

const LABEL = 'retinue';
/** What the service takes over from this shell. None of it is secret. */
const CARRIED = ['PATH', 'LANG', 'LC_ALL', 'TZ'];
/** Settings that the service will lack, since any of them may be a secret. */
const SETTING = /^(RETINUE_(?!HOME$|BACKUP_)|(OPENAI|ANTHROPIC|TELEGRAM|WHATSAPP|SLACK|DISCORD|SIGNAL|TYPESAFE|LAYA)_)/;

interface Service {
  node: string;
  script: string;
  environment: [string, string][];
}

interface Manager {
  file: string;
  contents(service: Service): string;
  /** The shell commands that start it, now and at every boot or login. */
  commands: string[];
}

/** systemd reads C escapes inside double quotes, and % as a specifier. In a command's arguments it expands $ too. */
const quoted = (word: string): string => `"${word.replace(/[\\"]/g, '\\$&').replaceAll('%', '%%')}"`;

const systemd = (): Manager => ({
  file: join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd/user', `${LABEL}.service`),
  contents: ({ node, script, environment }) => `[Unit]
Description=Retinue
StartLimitIntervalSec=0

[Service]
ExecStart=${quoted(node)} ${quoted(script).replace(/\$/g, '$$$$')} start
${environment.map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`).join('\n')}
EnvironmentFile=-%E/retinue/environment
Restart=always
RestartSec=10
KillMode=mixed
TimeoutStopSec=15
UMask=0077

[Install]
WantedBy=default.target
`,
  commands: ['systemctl --user daemon-reload', `systemctl --user enable --now ${LABEL}`, 'loginctl enable-linger'],
});

const string = (text: string): string =>
  `<string>${text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</string>`;

/** launchd never trims a file that it sends output to, so the service keeps its own. */
const launchd = (): Manager => ({
  file: join(homedir(), 'Library/LaunchAgents', `${LABEL}.plist`),
  contents: ({ node, script, environment }) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(LABEL)}
  <key>ProgramArguments</key>
  <array>${[node, script, 'start', '--log-file'].map(string).join('')}</array>
  <key>EnvironmentVariables</key>
  <dict>
${environment.map(([name, value]) => `    <key>${name}</key>${string(value)}`).join('\n')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
</dict>
</plist>
`,
  commands: [`launchctl bootstrap gui/$(id -u) ~/Library/LaunchAgents/${LABEL}.plist`],
});

const MANAGERS = { systemd, launchd };
const USUAL: Partial<Record<NodeJS.Platform, keyof typeof MANAGERS>> = { linux: 'systemd', darwin: 'launchd' };

/** Writes the file that has this user's service manager run this copy of Retinue on this data folder. */
export async function install(name = USUAL[process.platform]): Promise<Report> {
  if (!name) throw new Refusal(t('service-unsupported'));
  const { env, execPath: node } = process;
  const script = shipped('dist/retinue.js');
  const carried = CARRIED.flatMap((each) => (env[each] ? [[each, env[each]] as [string, string]] : []));
  const environment: Service['environment'] = [['RETINUE_HOME', homeOf(env)], ...carried];
  if (/\p{Cc}/u.test([node, script, environment].join())) throw new Refusal(t('service-odd-path'));

  const { file, contents, commands } = MANAGERS[name]();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, contents({ node, script, environment }));
  const left = Object.keys(env).filter((each) => SETTING.test(each) && env[each]);
  const lines = [words(t('service-written', { file })), ...commands.map((command) => `  ${command}`)];
  if (left.length > 0) lines.push(words(t('service-left-out', { names: { list: left.sort() } })));
  return { ok: true, text: lines.join('\n'), data: { ok: true, file, commands, leftOut: left } };
}
