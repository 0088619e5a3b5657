// Taking figures, and printing them as rows of the tables in docs/speed.md.
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const digits = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** Prints one row. A figure over its target, `most`, fails the benchmark. */
export function report(what, value, unit, most, note = '') {
  const missed = most !== undefined && !(value <= most);
  const target = most === undefined ? '' : `${most}${unit}${missed ? ', MISSED' : ''}`;
  console.log(`| ${what} | ${digits(value)}${unit} | ${target} | ${note} |`);
  if (missed) process.exitCode = 1;
}

function ownCpu() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of `work`: { elapsed, cpu }. The CPU is this process's, unless a program's `cpu` is given. */
export async function timed(work, cpu = ownCpu) {
  const [before, began] = [cpu(), performance.now()];
  await work();
  return { elapsed: performance.now() - began, cpu: cpu() - before };
}

/** Both times at one percentile. */
export function summary(samples, share = 0.5) {
  const of = (clock) =>
    percentile(
      samples.map((sample) => sample[clock]),
      share,
    );
  return { elapsed: of('elapsed'), cpu: of('cpu') };
}

export async function sample(times, work, cpu) {
  const samples = [];
  for (let at = 0; at < times; at++) samples.push(await timed(() => work(at), cpu));
  return samples;
}

export const reportTime = (what, { elapsed, cpu }, most) =>
  report(what, elapsed, ' ms', most, `${digits(cpu)} ms of CPU`);
