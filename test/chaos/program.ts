/** The built program on one data folder, through many lives. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { askService } from '../../bot/cli/socket.ts';
import { HOUR } from '../../domain/core/index.ts';
import { refsIn } from './tally.ts';
import { PRICE } from './world.ts';

const MODEL = 'openai/gpt-4o-mini';

/** A zone where it is about noon, so that no day's limit starts afresh during the run. */
function noonZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

export function programIn(world) {
  const home = mkdtempSync(join(tmpdir(), 'retinue-chaos-'));
  const zone = noonZone();
  const environment = {
    PATH: process.env.PATH,
    TZ: zone,
    LANG: 'en_GB.UTF-8',
    RETINUE_HOME: home,
    RETINUE_PORT: '0',
    RETINUE_MODEL: MODEL,
    RETINUE_PRICES: JSON.stringify({ [MODEL]: PRICE }),
    RETINUE_ALLOW_HOSTS: world.web.host,
    OPENAI_API_KEY: 'sk-test-0123456789abcdef',
    TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
  };
  let child;
  let ended;
  let life = 0;
  /** How far its clock is ahead of the real one. */
  let ahead = 0;
  process.on('exit', () => child?.kill('SIGKILL')).on('SIGTERM', () => process.exit(1));

  function read(sql, ...values) {
    const db = new Sqlite(join(home, 'retinue.db'), { readonly: true });
    try {
      return db.prepare(sql).pluck().all(values);
    } finally {
      db.close();
    }
  }

  const program = {
    home,
    zone,
    now: () => Date.now() + ahead,
    /** Between lives: it stays down until `time`, without anyone waiting for that. */
    stayDownUntil(time) {
      ahead = Math.max(ahead, time - Date.now());
    },
    /** What it logged as an error. */
    errors: [],
    /** Resolves once it has started. It must never end by itself. */
    start() {
      const limit = { RETINUE_DAILY_LIMIT_USD: String(world.limits.house / 1e6) };
      const env = { ...world.environmentOf(++life), ...environment, ...limit };
      const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${ahead};`;
      child = spawn(process.execPath, ['--import', clock, resolve('dist/retinue.js'), 'start'], {
        env,
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      ended = once(child, 'exit').then(([code, signal]) => {
        if (signal !== 'SIGKILL') throw new Error(`The program ended by itself (${signal ?? code}). See ${home}`);
      });
      const own = child;
      return new Promise((started) =>
        createInterface(child.stdout).on('line', (line) => {
          if (line.includes('"msg":"started"')) started();
          if (line.includes('"msg":"listening"') && !own.killed)
            world.whatsapp.hook = `http://127.0.0.1:${JSON.parse(line).port}/hooks/whatsapp`;
          if (line.startsWith('{"level":50')) program.errors.push(line);
        }),
      );
    },
    kill() {
      child.kill('SIGKILL');
      world.whatsapp.hook = undefined;
      return ended;
    },
    async command(control, args) {
      const report = await askService(home, { control, args });
      if (!report?.ok) throw new Error(`${control}: ${report?.text}`);
      return report;
    },
    /** A limit's refusal does not quote what it refuses, so only the program's tables can say which errand that was. */
    limited: () => ({
      refused: read("SELECT input FROM runs WHERE state = 'failed' AND error ->> 'key' = 'limit-day'").flatMap(refsIn),
      held: read("SELECT input FROM runs WHERE state = 'queued' AND dueAt > ?", program.now() + HOUR).flatMap(refsIn),
    }),
  };
  return program;
}
