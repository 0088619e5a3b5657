import { engine } from '../../bot/cli/engine.ts';
import { execute, routineSchema, runScenario, ScriptFailure, scenarioSchema } from '../../domain/script/index.ts';

export { engine };

const NOW = '2026-09-24T07:00:00-03:00';

/** A routine as a file holds it. `body` is the inside of `run`. */
export const source = (body, manifest = {}, tests = [{ name: 'plain', now: NOW }]) => ({
  name: 'Sample',
  manifest: { schedule: '0 7 * * *', capabilities: ['notify.send'], ...manifest },
  code: `async function run() { ${body} }`,
  tests,
});

export const routine = (...parts) => routineSchema.parse(source(...parts));

/** A live run. The host answers every call with its own request, unless `host` says otherwise. */
export const live = (body, manifest = {}, { host = {}, ...run } = {}) =>
  execute(engine, {
    routine: routine(body, manifest),
    now: Date.parse(NOW),
    zone: 'America/Sao_Paulo',
    host: {
      call: async (request) => request,
      judge: async () => 0.9,
      write: async () => 'written',
      helper: async () => undefined,
      ...host,
    },
    ...run,
  });

export const resultOf = async (...parts) => (await live(...parts)).result;

/** Why a run failed, in English. */
export const reasonOf = (run) =>
  run.then(
    () => 'it did not fail',
    (error) => (error instanceof ScriptFailure ? engine.words(error.text) : Promise.reject(error)),
  );

export async function play(body, manifest, scenario, options = {}) {
  const test = scenarioSchema.parse({ now: NOW, ...scenario });
  const { calls, outcome, problems } = await runScenario(engine, routine(body, manifest), test, options);
  return { calls, result: outcome?.result, problems: problems.map(engine.words) };
}
