import { z } from 'zod';
import {
  type ActionRequest,
  asData,
  Denial,
  Failure,
  hostOf,
  type ModelMessage,
  type Phrase,
  parseJson,
  type Run,
  type Text,
  type Tool,
  type ToolCall,
  t,
  validate,
} from '../core/index.ts';
import { fitted, roomFor } from './room.ts';
import { OPEN_PACK, parametersOf, Toolbox, takesBareUrl } from './toolbox.ts';

const MOST_ROUNDS = 30;
/** Rounds in a row in which every call failed or repeated an earlier one. */
const MOST_IDLE_ROUNDS = 3;

/** A tool that acts on the conversation itself rather than on the world. It runs once, in a transaction. */
export interface OwnTool<Input extends z.ZodType = z.ZodType> {
  name: string;
  description: string;
  input: Input;
  /** Returns what the model is told. `final` ends the turn without another model call. */
  perform(args: z.output<Input>, run: Run): Promise<{ told: string; final?: boolean }>;
}

export interface Assignment {
  purpose: string;
  system: string;
  messages: ModelMessage[];
  /** Reads are real and changes only simulated. */
  rehearse?: ActionRequest['rehearse'];
  /** Hosts that the person has already seen and allowed for this work. */
  hosts?: string[];
  /** Restricts the agent to these actions. */
  only?: string[];
  ownTools?: OwnTool[];
  asker?: Text;
  model?: string;
  /** The most answers that it may give, for work that has other bounds. */
  rounds?: number;
}

export interface Outcome {
  text: string;
  /** Why it ended before the model was done, if it did. */
  cutShort?: Phrase;
}

interface Result {
  told: string;
  progress?: boolean;
  final?: boolean;
}

const toolOf = ({ name, description, input }: OwnTool): Tool => ({
  name,
  description,
  parameters: parametersOf(input),
});

/**
 * A model and its tools, until it answers. Each answer and each call is a step of the run's journal, so after a wait
 * or a crash the transcript is rebuilt whole, with every call paired with its result and none made twice.
 */
export async function runAgent(run: Run, assignment: Assignment): Promise<Outcome> {
  const { core, scope } = run;
  const { purpose, model, ownTools = [], rounds = MOST_ROUNDS } = assignment;
  const toolbox = await Toolbox.of(core, scope, await core.chain(scope), assignment.only);
  const system = [assignment.system, assignment.only ? '' : toolbox.index].filter(Boolean).join('\n');
  const messages = [...assignment.messages];
  const hands = new Hands(run, assignment, toolbox);

  for (let round = 0, idle = 0; round < rounds; round++) {
    const tools = [...ownTools.map(toolOf), ...toolbox.tools];
    const request = { purpose, model, system, messages, tools, maxTokens: roomFor(core).outputTokens };
    const { text, calls, native, cut } = await run.step(`model ${round}`, () => core.models.complete(run, request));
    if (calls.length === 0) return { text: text.trim(), cutShort: cut ? t('agent-cut') : undefined };
    if (hands.denied) return { text: '', cutShort: t('agent-denied') };

    // Providers refuse a transcript whose arguments are not JSON, so a malformed call goes back as an empty one.
    const wellFormed = calls.map((call) => (parseJson(call.args) ? call : { ...call, args: '{}' }));
    messages.push({ role: 'assistant', text, calls: wellFormed, native });
    const results: Result[] = [];
    for (const [index, call] of calls.entries()) {
      const result = await hands.use(call, `call ${round}.${index}`);
      messages.push({ role: 'tool', callId: call.id, text: result.told });
      results.push(result);
    }
    if (results.every(({ final }) => final)) return { text: '' };
    idle = results.some(({ progress }) => progress) ? 0 : idle + 1;
    if (idle === MOST_IDLE_ROUNDS) return { text: '', cutShort: t('agent-stuck') };
  }
  return { text: '', cutShort: t('agent-long', { rounds }) };
}

/** Carries out a model's calls. A failure becomes a result that the model reads. */
class Hands {
  /** A no covers every other way to the same end, so after one no tool works. */
  denied = false;
  readonly #made = new Map<string, { read: boolean }>();

  constructor(
    private readonly run: Run,
    private readonly assignment: Assignment,
    private readonly toolbox: Toolbox,
  ) {}

  async use({ name, args: json }: ToolCall, key: string): Promise<Result> {
    if (this.denied) return { told: 'Not done: an earlier call was refused.' };
    const args = json.trim() ? parseJson(json) : {};
    if (!args) return { told: 'Error: the arguments are not a JSON object.' };
    const signature = JSON.stringify([name, args]);
    if (this.#made.has(signature)) return { told: 'Not repeated: you made this very call already. Use its result.' };
    try {
      return await this.#dispatch(name, args, key, signature);
    } catch (error) {
      if (!(error instanceof Failure) || this.run.signal.aborted) throw error;
      this.denied = error instanceof Denial;
      const advice = this.denied ? ' Do not try another way: say so and stop.' : '';
      return { told: `Error: ${this.run.core.english(error.text)}${advice}` };
    }
  }

  async #dispatch(name: string, args: object, key: string, signature: string): Promise<Result> {
    const { run, toolbox } = this;
    const { rehearse, asker, hosts, ownTools } = this.assignment;
    const own = ownTools?.find((tool) => tool.name === name);
    if (own) {
      const result = await run.once(key, () => own.perform(validate(own.input, args), run));
      this.#made.set(signature, { read: false });
      return { ...result, progress: true };
    }
    if (name === OPEN_PACK) {
      const opened = toolbox.open(validate(z.object({ name: z.string().trim() }), args).name);
      this.#made.set(signature, { read: false });
      return opened
        ? { told: `Opened: ${opened.join(', ')}`, progress: true }
        : { told: 'Error: there is no such pack.' };
    }
    const action = toolbox.action(name);
    if (!action) return { told: `Error: there is no tool named ${name}.` };

    const input = takesBareUrl(action) && 'url' in args ? args.url : args;
    const hostDeclared = hosts?.includes(hostOf(input) ?? '');
    const result = await run.core.gate.call(run, {
      key,
      action: action.name,
      args: input,
      rehearse,
      asker,
      hostDeclared,
    });
    if ((await run.recorded(key))?.state === 'simulated') {
      this.#made.set(signature, { read: false });
      return { told: 'Simulated, not done. The person will be shown it.', progress: true };
    }
    // After a change, reading the same thing again may tell something new.
    if (action.risk !== 'read') for (const [made, { read }] of this.#made) if (read) this.#made.delete(made);
    this.#made.set(signature, { read: action.risk === 'read' });
    return { told: asData(fitted(result, roomFor(run.core).characters)), progress: true };
  }
}
