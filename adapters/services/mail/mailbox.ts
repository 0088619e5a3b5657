import {
  type FetchMessageObject,
  type FetchQueryObject,
  ImapFlow,
  type ImapFlowOptions,
  type ListResponse,
  type SearchObject,
} from 'imapflow';
import { clip, Failure, MINUTE, Refusal, RetryLater, SECOND, t } from '../../../domain/core/index.ts';
import { connectionFailure, routeOf, type Sender, turnedDown } from './account.ts';

/** Messages to a command, which keeps its line within what servers take. */
const BATCH = 500;
const MOST_ANSWER_BYTES = 20e6;
/** Response codes that say "not now" (RFC 5530). */
const PASSING = ['UNAVAILABLE', 'INUSE', 'LIMIT', 'THROTTLED', 'SERVERBUG'];

export type Use = 'Inbox' | 'Sent' | 'Drafts' | 'Trash' | 'Junk' | 'Archive' | 'All';

/** One signed-in IMAP connection. Messages are named by their UID in a folder. */
export class Mailbox {
  /** Where messages were last seen, by id. It is only a hint. */
  readonly places = new Map<string, { path: string; uid: number }>();
  #folders: ListResponse[] | undefined;
  #open: string | undefined;

  private constructor(
    readonly client: ImapFlow,
    readonly host: string,
  ) {}

  static async connect(sender: Sender, options: ImapFlowOptions = {}): Promise<Mailbox> {
    const { name, local, socket, auth } = await routeOf(sender, 'imap');
    const client = new ImapFlow({
      ...socket,
      auth,
      doSTARTTLS: socket.secure || local ? undefined : true,
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: 30 * SECOND,
      socketTimeout: MINUTE,
      maxLiteralSize: MOST_ANSWER_BYTES,
      maxLineLength: MOST_ANSWER_BYTES,
      ...options,
    });
    // The command under way fails too, and that is what is reported.
    client.on('error', () => client.close());
    const mailbox = new Mailbox(client, name);
    await client.connect().catch((error: unknown) => {
      client.close();
      const { authenticationFailed, serverResponseCode, responseStatus } = Object(error);
      const denied = authenticationFailed && responseStatus && !PASSING.includes(serverResponseCode);
      throw denied ? turnedDown(sender, name) : mailbox.failureOf(error);
    });
    return mailbox;
  }

  get isGmail(): boolean {
    return this.client.capabilities.has('X-GM-EXT-1');
  }

  /** What an error of the library means. A bug comes back as it is. */
  failureOf(error: unknown): unknown {
    const { code, serverResponseCode, responseStatus, responseText = '', tlsFailed } = Object(error);
    const about = { host: this.host, reason: clip(String(responseText), 200) };
    if (error instanceof Failure) return error;
    if (code === 'ETHROTTLE' || PASSING.includes(serverResponseCode)) return new RetryLater(t('mail-busy', about));
    if (responseStatus && !tlsFailed) return new Refusal(t('mail-refused', about));
    return code || !this.client.usable ? connectionFailure(error, this.host) : error;
  }

  /** The library answers false where a command failed, which must not pass for "nothing there" or "done". */
  async must<T>(command: Promise<T | false | undefined>): Promise<T> {
    const result = await command;
    if (result !== false && result !== undefined) return result;
    const { host } = this;
    throw this.client.usable ? new Refusal(t('mail-declined', { host })) : new RetryLater(t('fetch-cut', { host }));
  }

  /** Makes the next look at the folders a fresh one. */
  refresh(): void {
    this.#folders = undefined;
    this.#open = undefined;
  }

  /** The folders that hold mail, the inbox first. */
  async folders(): Promise<ListResponse[]> {
    this.#folders ??= (await this.client.list()).filter(
      ({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'),
    );
    return this.#folders;
  }

  async folder(use: Use): Promise<string | undefined> {
    return (await this.folders()).find(({ specialUse }) => specialUse === `\\${use}`)?.path;
  }

  /** The folder for this use, which is made if there is none. */
  async ensure(use: Use): Promise<string> {
    const known = await this.folder(use);
    if (known) return known;
    this.#folders = undefined;
    return (await this.client.mailboxCreate(use)).path;
  }

  /** Where every message is, once. On Gmail that is All Mail, the spam and the trash, since the rest are labels. */
  async shelves(): Promise<ListResponse[]> {
    const folders = await this.folders();
    const labelled = this.isGmail && (await this.folder('All'));
    return folders.filter(({ specialUse = '' }) =>
      labelled ? /All|Junk|Trash/.test(specialUse) : !/All|Flagged/.test(specialUse),
    );
  }

  async open(path: string): Promise<ImapFlow> {
    if (this.#open !== path) {
      this.#open = undefined;
      await this.client.mailboxOpen(path);
      this.#open = path;
    }
    return this.client;
  }

  async search(path: string, criteria: SearchObject): Promise<number[]> {
    return this.must((await this.open(path)).search(criteria, { uid: true }));
  }

  async fetch(path: string, uids: number[], query: FetchQueryObject): Promise<FetchMessageObject[]> {
    const messages: FetchMessageObject[] = [];
    for (let from = 0; from < uids.length; from += BATCH) {
      const batch = new Set(uids.slice(from, from + BATCH));
      const answers = await (await this.open(path)).fetchAll([...batch], query, { uid: true });
      // A server also reports, unasked, the flags that another client changes meanwhile.
      messages.push(...answers.filter(({ uid }) => batch.delete(uid)));
    }
    return messages;
  }

  /** Without UIDPLUS, erasing one message would also erase all that other clients have marked as deleted. */
  async erase(path: string, uid: number): Promise<void> {
    this.#need('UIDPLUS');
    await this.must((await this.open(path)).messageDelete([uid], { uid: true }));
  }

  async move(path: string, uid: number, to: string): Promise<void> {
    this.#need('MOVE', 'UIDPLUS');
    await this.must((await this.open(path)).messageMove([uid], to, { uid: true }));
  }

  #need(...anyOf: string[]): void {
    const able = [...anyOf, 'IMAP4rev2'].some((name) => this.client.capabilities.has(name));
    if (!able) throw new Refusal(t('mail-declined', { host: this.host }));
  }
}
