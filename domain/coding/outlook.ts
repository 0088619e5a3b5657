import { costOf, type Price, type Usage } from '../core/index.ts';

/** Tokens of input allowed for: a program's own prompt and tools, and what commands return between two calls. */
const INPUT = { own: 25_000, results: 25_000 };

/** What a program's coming calls can cost, from how large its context has grown. */
export class Outlook {
  #input: number;
  #results = INPUT.results;
  /** The program's own figures over ours, for a model that it has a better price for. */
  #scale: number | undefined;

  constructor(
    private readonly price: (input: number) => Promise<Price>,
    private readonly maxTokens: number,
    instructions: string,
  ) {
    this.#input = INPUT.own + Buffer.byteLength(instructions);
  }

  /** Takes in a finished call, and returns what it cost. */
  async add(usage: Usage, reported: number | undefined): Promise<number> {
    const listed = costOf(usage, await this.price(usage.input));
    if (reported && listed) this.#scale = Math.max(this.#scale ?? 0, reported / listed);
    this.#results += Math.max(0, usage.input - this.#input);
    this.#input = usage.input + usage.output + this.#results;
    return reported ?? listed;
  }

  /** The next call at its worst, if it is ended as it starts, and if the one after it is. */
  async next(): Promise<{ whole: number; begun: number; following: number }> {
    const [whole, begun, following] = await Promise.all([
      this.#uncached(this.#input, this.maxTokens),
      this.#uncached(this.#input, 0),
      this.#uncached(this.#input + this.maxTokens + this.#results, 0),
    ]);
    return { whole, begun, following };
  }

  async #uncached(input: number, output: number): Promise<number> {
    const price = await this.price(input);
    const cost = input * Math.max(price.input, price.cacheWrite ?? 0) + output * price.output;
    return Math.ceil(cost * (this.#scale ?? 1));
  }
}
