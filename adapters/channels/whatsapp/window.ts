import { type ChannelLink, DAY, MINUTE } from '../../../domain/core/index.ts';

/** A little short of Meta's 24 hours, so that a message does not leave just as they end. */
const OPEN_FOR = DAY - MINUTE;

interface State {
  /** When the person last wrote. */
  heard?: number;
  /** Meta has said that it is closed, whatever the time. */
  closed?: boolean;
  /** The template has gone out. */
  nudged?: boolean;
}

const noteOf = (address: string): string => `window:${address}`;

/** The 24 hours after a person's message, in which alone they can be written to. Only paired people have a note. */
export class Windows {
  constructor(private readonly link: ChannelLink) {}

  /** The notes that open these chats. */
  opening(addresses: string[]): Record<string, string> {
    const state = JSON.stringify({ heard: this.link.clock.now() });
    return Object.fromEntries(addresses.map((address) => [noteOf(address), state]));
  }

  async of(address: string): Promise<State> {
    const state: State = JSON.parse((await this.link.note(noteOf(address))) ?? '{}');
    return { ...state, closed: state.closed || this.link.clock.now() - (state.heard ?? Infinity) >= OPEN_FOR };
  }

  /** Changes a window, unless the person has written again since `heard`. */
  async mark(address: string, heard: number | undefined, change: State): Promise<void> {
    const state = await this.of(address);
    if (state.heard === heard)
      await this.link.receive([], { [noteOf(address)]: JSON.stringify({ ...state, ...change }) });
  }
}
