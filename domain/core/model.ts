/** The port that model adapters fill. Features never see it: they get the metered `core.models`. */

export interface ToolCall {
  id: string;
  name: string;
  /** JSON as the model wrote it, which may not parse. */
  args: string;
}

export type ModelMessage =
  | { role: 'user'; text: string; images?: { mime: string; base64: string }[] }
  /** `native` is whatever the provider must be sent back unchanged, such as reasoning items. */
  | { role: 'assistant'; text: string; calls?: ToolCall[]; native?: unknown }
  | { role: 'tool'; callId: string; text: string };

export interface Tool {
  name: string;
  description: string;
  /** JSON Schema of an object. */
  parameters: object;
}

export interface Prompt {
  /** With the tools, the prefix that providers cache: keep whatever changes out of it. */
  system: string;
  messages: ModelMessage[];
  tools?: Tool[];
  maxTokens: number;
}

export interface ModelReply {
  text: string;
  calls: ToolCall[];
  native?: unknown;
  /** The output cap or the context window ended it early. */
  cut: boolean;
}

/** `input` includes the cached tokens. */
export interface Usage {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** Dollars for a million tokens, which is micro-dollars for one. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export type Settings = { get(name: string): string | undefined };

export interface ModelProvider {
  /** The part of a model's name before the first slash. */
  name: string;
  /** A plan pays for its calls. They are still reserved and booked, at API prices. */
  subscription?: boolean;
  /** The most input that it adds to a request, if that is more than an API's own framing. */
  addedTokens?: number;
  /** The dearest rates that apply to a request of this size. For an unknown model, the provider's highest. */
  price(model: string, inputTokens: number): Promise<Price>;
  /**
   * One attempt, with no retries of its own. Throws Refusal or RetryLater when nothing can have been billed, and
   * OutcomeUnknown when it may have been. Without `usage`, the call is booked at its worst case.
   */
  complete(
    model: string,
    prompt: Prompt,
    settings: Settings,
    signal: AbortSignal,
  ): Promise<ModelReply & { usage?: Usage }>;
}
