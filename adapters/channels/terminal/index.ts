import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import { styleText } from 'node:util';
import type { Channel, ChannelLink, Limits, Outgoing, Place, Span } from '../../../domain/core/index.ts';

/** Whoever sits at the machine's terminal. */
export const TERMINAL_ACCOUNT = { userId: 'console', address: 'console' };

/** Everything but a newline or a tab that could move the cursor or change the terminal's state. */
const CONTROL_CHARACTERS = /(?![\n\t])\p{Cc}/gu;

export interface Console {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  /** Where files that are sent to the terminal are saved. */
  downloads: string;
  /** Called on Ctrl-C or Ctrl-D. */
  left(): void;
}

/** The terminal as a chat, with numbered choices. */
export class TerminalChannel implements Channel {
  readonly limits: Limits = { text: 1_000_000 };
  #lines: Interface | undefined;

  constructor(private readonly console: Console) {}

  format = (spans: Span[]): string =>
    spans
      .map(({ text, bold, italic, strike, code }) => {
        const styles = [bold && 'bold', italic && 'italic', strike && 'strikethrough', code && 'cyan'] as const;
        const safe = text.replace(CONTROL_CHARACTERS, '');
        return styles.reduce((styled, style) => (style ? styleText(style, styled) : styled), safe);
      })
      .join('');

  async start(link: ChannelLink): Promise<void> {
    const { input, output, left } = this.console;
    this.#lines = createInterface({ input, output, prompt: '› ' })
      .on('line', (text) => {
        if (text.trim()) void link.receive([{ ...TERMINAL_ACCOUNT, key: randomUUID(), text }]);
        this.#lines?.prompt();
      })
      .on('close', () => {
        this.#lines = undefined;
        left();
      });
    this.#lines.prompt();
    link.report({ state: 'up' });
  }

  async stop(): Promise<void> {
    this.#lines?.close();
  }

  async send(_to: Place, { text, file }: Outgoing, nonce: string): Promise<string> {
    const { output, downloads } = this.console;
    const path = file && join(downloads, `${nonce.slice(0, 6)}-${basename(file.name)}`);
    if (path) {
      mkdirSync(downloads, { recursive: true });
      writeFileSync(path, file.base64, 'base64');
    }
    // What the person is typing is lifted off, and put back under the message.
    clearLine(output, 0);
    cursorTo(output, 0);
    output.write(`\n${path ? this.format([{ text: `📎 ${path}` }]) : text}\n\n`);
    this.#lines?.prompt(true);
    return nonce;
  }
}
