// Every command of the command line that needs no model, network or terminal, beside a running service.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SECOND } from '../../domain/core/index.ts';
import { serve } from '../fakes/server.ts';
import { report, reportTime, sample, summary } from './figures.ts';
import { largeHouse, newHouse } from './houses.ts';
import { launch, scratch } from './stage.ts';

const TARGET_MS = 100;
const TIMES = 5;
/** What /proc counts CPU time in. */
const TICK_MS = 10;
const COMPANY = 'templates/software.company.yaml';

const github = await serve(() => ({ login: 'bench' }));

const childrenCpu = () => {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * TICK_MS;
};

/** The median time of Node with these arguments. The CPU time is that process's own. */
async function node(args, { times = TIMES, env, input = '' }) {
  const before = childrenCpu();
  const samples = await sample(times, () => {
    const running = promisify(execFile)(process.execPath, args, { env });
    running.child.stdin.end(input);
    return running;
  });
  return { ...summary(samples), cpu: (childrenCpu() - before) / times };
}

async function measure(house, around) {
  const program = await launch(around);
  const env = { ...around.environment, HOME: scratch(), LANG: 'en_US.UTF-8', RETINUE_BACKUP_PASSPHRASE: 'bench' };
  const backup = join(env.HOME, 'bench.backup');
  const retinue = (line, options) => node(['dist/retinue.js', ...line.split(' ')], { env, ...options });
  const name = (line) => `${house}: \`retinue ${line.replace(/ \S*\/.*/, '')}\``;

  reportTime(`${house}: \`node -e 0\`, which is part of each figure`, await node(['-e', '0'], { env }));
  for (const [line, options] of [
    ['--version'],
    ['--help'],
    ['pair'],
    ['admin'],
    ['connect github', { input: JSON.stringify({ token: 'bench', api_root: github.url }) }],
    ['service install'],
  ])
    reportTime(name(line), await retinue(line, options), TARGET_MS);

  // These load the code that reads and checks a file, which takes as long in any house.
  for (const line of [
    'routines test gallery/countdown',
    'routines import gallery/countdown',
    `companies check ${COMPANY}`,
    `companies explain ${COMPANY} --member clara --action company.report`,
  ])
    reportTime(name(line), await retinue(line));

  // Each of these reads the whole data folder.
  const whole = async (line) => {
    const { elapsed, cpu } = await retinue(line, { times: 1 });
    report(name(line), elapsed / SECOND, ' s', undefined, `${(cpu / SECOND).toFixed(1)} s of CPU`);
  };
  await whole('doctor');
  await whole(`backup ${backup}`);
  await program.stop();
  await whole(`restore ${backup} --yes`);
}

await measure('Large house', await largeHouse());
await measure('New house', await newHouse());
