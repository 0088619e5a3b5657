import { DateTime } from 'luxon';
import { hostOf } from '../core/index.ts';
import {
  type CheckOptions,
  capabilityOf,
  type Engine,
  flatten,
  isObject,
  type RecordedCall,
  type Routine,
  runScenario,
  type Scenario,
  type ScenarioReport,
} from '../script/index.ts';
import { Recording } from './recording.ts';
import type { Trace } from './trace.ts';
import { type Change, mapLeaves } from './values.ts';

/** `text` with every date in it moved on. */
export const daysLater = (text: string, days: number): string =>
  text.replace(/\d{4}-\d\d-\d\d/g, (day) => DateTime.fromISO(day, { zone: 'utc' }).plus({ days }).toISODate() ?? day);

export interface Played extends ScenarioReport {
  /** The calls that were not reads. */
  writes: RecordedCall[];
  text: string;
}

/** One routine and one trace: the replay, and the means to play it again with something changed. */
export class Trial {
  readonly recording: Recording;
  readonly replay: Scenario;
  /** The reads behind the replay's responses, in the same order. */
  readonly reads: Trace['calls'];

  constructor(
    private readonly engine: Engine,
    readonly routine: Routine,
    readonly trace: Trace,
    private readonly options: CheckOptions,
  ) {
    this.recording = new Recording(engine, trace);
    const hosts = routine.manifest.capabilities.flatMap(
      (entry) => hostOf(`http://${capabilityOf(entry).host ?? ''}`) ?? [],
    );
    // Responses are served in order, so one from a host that the routine does without would reach the wrong call.
    this.reads = this.recording.reads.filter(({ args }) => [undefined, ...hosts].includes(hostOf(args)));
    const { now = '', judgments, event, expect, params, state } = trace;
    const responses = this.reads.map(({ capability, result = null }) => ({ capability, result }));
    this.replay = { name: '', now, responses, judgments, event, expect, params, state };
  }

  async play(scenario: Scenario): Promise<Played> {
    const { engine, routine, options } = this;
    const report = await runScenario(engine, routine, scenario, { ...options, world: true });
    const writes = report.calls.filter(({ capability }) => engine.action(capability)?.risk !== 'read');
    return { ...report, writes, text: flatten(writes.map(({ args }) => args)) };
  }

  /** Whether this is the value of one of the routine's settings, which the person can see and change. */
  isSetting(value: string | number): boolean {
    return this.routine.manifest.params
      .map((param) => this.trace.params?.[param.name] ?? param.default)
      .some((setting) => String(isObject(setting) ? setting.name : setting) === String(value));
  }

  /** The replay, expecting nothing, with each result and the event's payload put through `change`. */
  reshaped(change: (data: unknown) => unknown): Scenario {
    const { responses, event } = this.replay;
    const hook = isObject(event?.webhook) && event.webhook;
    return {
      ...this.replay,
      expect: [],
      responses: responses.map(({ capability, result }) => ({ capability, result: change(result) })),
      event: event && {
        ...event,
        ...(hook && { webhook: { ...hook, body: change(hook.body), query: change(hook.query) } }),
        ...('items' in event && { items: change(event.items) }),
      },
    };
  }

  /** The replay with its values changed. Each judgment answers to its key both as it was and as it is now. */
  varied(change: Change, renamed?: Map<string, string>): Scenario {
    const judgments = Object.entries(this.trace.judgments ?? {}).map(([name, answers]) => {
      const moved = Object.entries(answers).map(([key, answer]) => [String(change(key, '')), answer]);
      return [name, { ...answers, ...Object.fromEntries(moved) }];
    });
    return { ...this.reshaped((data) => mapLeaves(data, change, renamed)), judgments: Object.fromEntries(judgments) };
  }

  /** The replay as if all of it had happened later. */
  postponed(days: number): Scenario {
    const scenario = this.varied((value) => (typeof value === 'string' ? daysLater(value, days) : value));
    return { ...scenario, now: daysLater(scenario.now, days) };
  }
}
