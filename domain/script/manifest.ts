import { explain, type Phrase, t, when } from '../core/index.ts';
import type { Engine } from './engine.ts';
import { capabilityOf, type Manifest, type Param, ROUTINE_ID } from './format.ts';
import { paramValue } from './params.ts';
import { durationOf, scheduleOf } from './triggers.ts';

const NAME = /^[A-Za-z_$][\w$]*$/;
const LONGEST_INSTRUCTION = 500;
/** Capabilities of the format that belong to devices and apps that Retinue doesn't drive. */
const FOREIGN = /^(apple|spotify|phone|widget)\./;

const isHost = (host: string): boolean => /^[^\s/\\?#@*]+$/.test(host) && URL.canParse(`https://${host}`);

function capabilityProblems(engine: Engine, entry: string): Phrase[] {
  const { name, host } = capabilityOf(entry);
  const action = engine.action(name);
  if (!action) return [t(FOREIGN.test(name) ? 'script-capability-foreign' : 'script-capability-unknown', { name })];
  return action.scoped
    ? when(!isHost(host ?? ''), t('script-capability-needs-host', { name }))
    : when(host !== undefined, t('script-capability-takes-no-host', { name }));
}

function paramProblems(param: Param, index: number, params: Param[]): Phrase[] {
  const { name, type, options } = param;
  if (params.findIndex((other) => other.name === name) < index) return [t('script-param-twice', { name })];
  if (type.endsWith('select') && !options?.length) return [t('script-param-needs-options', { name })];
  try {
    if (param.default !== undefined) paramValue(param, undefined);
    return [];
  } catch (error) {
    return [explain(error)];
  }
}

function triggerProblems(engine: Engine, { schedule, watch, webhook, capabilities }: Manifest): Phrase[] {
  const scheduled = schedule.trim() !== '';
  const problems = when(scheduled && !scheduleOf(schedule, 'UTC', 0), t('script-schedule-invalid', { schedule }));
  if (!watch) return scheduled || webhook ? problems : [t('script-no-trigger')];
  const { name } = capabilityOf(watch.capability);
  const declared = capabilities.some((entry) => capabilityOf(entry).name === name);
  const { every = '' } = watch;
  return [
    ...problems,
    ...when(!declared || (engine.action(name)?.risk ?? 'read') !== 'read', t('script-watch-capability', { name })),
    ...when(watch.key.trim() === '', t('script-watch-key')),
    ...when(every && durationOf(every) === undefined, t('script-watch-every', { every })),
  ];
}

export function manifestProblems(engine: Engine, manifest: Manifest): Phrase[] {
  const { capabilities, judgments, writes, params, uses } = manifest;
  const names = [...Object.keys(judgments), ...Object.keys(writes), ...params.map(({ name }) => name)];
  return [
    ...triggerProblems(engine, manifest),
    ...when(capabilities.length === 0, t('script-no-capabilities')),
    ...capabilities.flatMap((entry) => capabilityProblems(engine, entry)),
    ...names.flatMap((name) => when(!NAME.test(name), t('script-name-invalid', { name }))),
    ...Object.entries(judgments).flatMap(([name, question]) =>
      when(question.trim() === '', t('script-judgment-empty', { name })),
    ),
    ...Object.entries(writes).flatMap(([name, instruction]) =>
      when(
        instruction.trim() === '' || [...instruction].length > LONGEST_INSTRUCTION,
        t('script-write-length', { name, most: LONGEST_INSTRUCTION }),
      ),
    ),
    ...params.flatMap(paramProblems),
    ...uses.flatMap((id) => when(!ROUTINE_ID.test(id), t('script-id-invalid', { id }))),
  ];
}
