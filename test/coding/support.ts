import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { seatOf } from '../../domain/companies/index.ts';
import { call } from '../fakes/model.ts';
import { scratch } from '../support/setting.ts';
import { startWork } from '../work/support.ts';
import { gitRemote, REPO, tokenOf } from './remote.ts';

/** Shell functions that print what Claude Code prints: `turn INPUT OUTPUT` is one call to its model. */
const PRINTS = `
turn() { echo '{"type":"stream_event","event":{"type":"message_delta","delta":{},"usage":{"input_tokens":'$1',"output_tokens":'$2'}}}'; }
say() { echo '{"type":"assistant","message":{"model":"m","content":[{"type":"text","text":"'"$1"'"}]}}'; }
fail() { echo '{"type":"result","subtype":"success","is_error":true,"result":"'"$1"'"}'; exit 1; }
hang() { sleep 600 & echo $! > "$NOTES/pid.new"; mv "$NOTES/pid.new" "$NOTES/pid"; wait; }
`;

export const isAlive = (pid) => {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).includes('Z');
  } catch {
    return false;
  }
};

export const eventually = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 20 });

/** Shell scripts in the programs' place. They can leave notes in `$NOTES`. */
export function standIns() {
  const [bin, notes] = [scratch(), scratch()];
  const note = (name) => (existsSync(join(notes, name)) ? readFileSync(join(notes, name), 'utf8') : '');
  return {
    env: { PATH: `${bin}:/usr/bin:/bin`, HOME: scratch() },
    notes,
    note,
    starts: () => note('starts').length,
    /** The process that `hang` started. */
    hung: () => eventually(() => Number(note('pid'))),
    does: (script, command = 'claude') =>
      writeFileSync(
        join(bin, command),
        `#!/bin/sh\nNOTES='${notes}'\nprintf . >> "$NOTES/starts"${PRINTS}${script}\n`,
        {
          mode: 0o755,
        },
      ),
  };
}

export const developers = (ana = {}) => ({
  roles: [{ id: 'dev', title: 'Developer', capabilities: ['code.workspace'] }],
  members: [{ id: 'ana', name: 'Ana', role: 'dev', reports_to: 'ceo', ...ana }],
});

export const codeCall = (args = {}) =>
  call('code_workspace', { repo: REPO, instructions: 'Fix the greeting', ...args });

export const worktreesIn = (home) => (existsSync(join(home, 'coding')) ? readdirSync(join(home, 'coding')) : []);

export async function connect({ core }, company, id, { url }) {
  await core.accounts.save(company.keyOf(seatOf({ id })), 'github', { token: tokenOf(id), api_root: url });
}

/** Ana codes in a repository on a real git remote, with `programs`. */
export async function startCoding({ ana, company, env, programs = standIns() } = {}) {
  const closedPulls = [];
  const remote = await gitRemote(({ url }) => (url.endsWith('/user') ? { id: 7, login: 'ana-bot' } : closedPulls));
  const house = await startWork(
    { ...developers(ana), ...company },
    { env: { ...programs.env, RETINUE_ALLOW_HOSTS: remote.host, ...env } },
  );
  await connect(house, await house.company(), 'ana', remote);
  const results = () => house.requestsOf('ana').at(-1).results;
  return Object.assign(house, {
    programs,
    remote,
    closedPulls,
    results,
    /** Gives Ana a piece of work in which she makes these calls. Returns the last result: a value, or an error's words. */
    async code(...calls) {
      house.cast({ ana: () => (calls.length > 0 ? calls : [{}]).map(codeCall) });
      await house.give('ana', 'Fix it');
      const last = results().at(-1);
      return last?.startsWith('<data>') ? JSON.parse(last.slice(6, -7)) : last;
    },
    /** Starts the same, and resolves with the process of the program's command once that hangs. */
    async hanging() {
      house.cast({ ana: () => [codeCall()] });
      const args = { companyId: house.companyId, memberId: 'ana', instructions: 'Fix it' };
      await house.core.gate.operate({ person: await house.core.people.owner() }, { control: 'work.give', args });
      return programs.hung();
    },
    booked: () => house.core.db.table('ledger').where({ purpose: 'coding' }).where('amount', '>', 0).pluck('amount'),
  });
}
