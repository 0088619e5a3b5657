import { z } from 'zod';
import {
  type Channel,
  type ChannelEvent,
  type ChannelLink,
  type Closure,
  type IncomingFile,
  type Limits,
  type Outgoing,
  type Place,
  parseJson,
  Refusal,
  type Settings,
  t,
} from '../../../domain/core/index.ts';
import { download, tooLarge } from '../download.ts';
import { knownAddress } from '../known-address.ts';
import { fileContent, textContent, uploadForm } from './content.ts';
import { formatWhatsApp } from './format.ts';
import { AccountFault, accepted, addressed, failureOf, Graph, identified, OutsideWindow, STEP_TAG } from './graph.ts';
import { type FailedSend, readNotification, sameSecret, signatureOf } from './webhook.ts';
import { Windows } from './window.ts';

const mediaLink = z.object({ url: z.url(), file_size: z.coerce.number().optional() });

const idsOf = ({ userId, aliases = [] }: ChannelEvent): string[] => [userId, ...aliases];

/** WhatsApp through Meta's Cloud API: calls out, and a signed webhook in. */
export class CloudChannel implements Channel {
  readonly limits: Limits = {
    text: 4096,
    textWithChoices: 1024,
    buttons: { count: 3, label: 20 },
    list: { count: 10, label: 24, title: 20 },
  };
  readonly format = formatWhatsApp;
  readonly #graph: Graph;
  readonly #phoneId: string;
  /** By address, the message that "typing…" has yet to be shown under. */
  readonly #unread = new Map<string, string>();
  #link!: ChannelLink;
  #windows!: Windows;

  constructor(private readonly settings: Settings) {
    this.#graph = new Graph(settings.get('WHATSAPP_TOKEN') ?? '', settings.get('WHATSAPP_API_ROOT'));
    this.#phoneId = settings.get('WHATSAPP_PHONE_ID') ?? '';
  }

  async number(): Promise<string> {
    const phone = z.object({ display_phone_number: z.string() });
    return (await this.#graph.call(this.#phoneId, phone)).display_phone_number;
  }

  /** There is no connection to make. A fault of the account shows at the first send. */
  async start(link: ChannelLink): Promise<void> {
    this.#link = link;
    this.#windows = new Windows(link);
    link.report({ state: 'up' });
  }

  async stop(): Promise<void> {}

  async send({ address }: Place, message: Outgoing): Promise<string> {
    const { file } = message;
    const { heard } = await this.#windows.of(address);
    try {
      const media = file && (await this.#graph.call(`${this.#phoneId}/media`, identified, uploadForm(file)));
      const content = file && media ? fileContent(file, media.id) : textContent(message);
      // A late failure echoes this, and so says which window it is about.
      return await this.#post(address, { ...content, biz_opaque_callback_data: heard?.toString() });
    } catch (error) {
      await this.#learnFrom(error, address, heard);
      throw error;
    }
  }

  /** Asks the person to write, by one template for each time that the window closes. */
  async closed({ address }: Place): Promise<Closure | undefined> {
    const { closed, nudged, heard } = await this.#windows.of(address);
    if (!closed) return undefined;
    if (nudged) return { reason: t('whatsapp-window-closed') };
    const name = this.settings.get('WHATSAPP_TEMPLATE') ?? 'retinue_waiting';
    const code = this.settings.get('WHATSAPP_TEMPLATE_LANGUAGE') ?? 'en_US';
    try {
      await this.#post(address, { type: 'template', template: { name, language: { code } } });
    } catch (error) {
      if (error instanceof Refusal)
        return { reason: t('whatsapp-no-template', { name, reason: error.text }), unannounced: true };
      await this.#learnFrom(error, address, heard);
      throw error;
    }
    await this.#windows.mark(address, heard, { nudged: true });
    return { reason: t('whatsapp-window-closed') };
  }

  /** It shows once for each message, for up to 25 seconds. */
  async typing({ address }: Place): Promise<void> {
    const message_id = this.#unread.get(address);
    if (!this.#unread.delete(address)) return;
    const read = { messaging_product: 'whatsapp', status: 'read', message_id, typing_indicator: { type: 'text' } };
    await this.#graph.call(`${this.#phoneId}/messages`, z.unknown(), read);
  }

  async download({ ref }: IncomingFile, maxBytes: number): Promise<Buffer> {
    const { url, file_size = 0 } = await this.#graph.call(encodeURIComponent(ref), mediaLink);
    if (file_size > maxBytes) throw tooLarge(maxBytes);
    return download(url, maxBytes, this.#graph.headers);
  }

  async webhook(request: Request): Promise<Response> {
    const secret = (name: string): string => this.settings.get(name) ?? '';
    if (request.method === 'GET') {
      const query = new URL(request.url).searchParams;
      const ours = sameSecret(query.get('hub.verify_token'), secret('WHATSAPP_VERIFY_TOKEN'));
      if (!ours || query.get('hub.mode') !== 'subscribe') return new Response(null, { status: 403 });
      return new Response(query.get('hub.challenge'));
    }
    const body = Buffer.from(await request.arrayBuffer());
    if (!sameSecret(request.headers.get('x-hub-signature-256'), signatureOf(body, secret('WHATSAPP_APP_SECRET'))))
      return new Response(null, { status: 401 });

    const { events, failed } = readNotification(parseJson(body.toString()), this.#phoneId);
    for (const status of failed) await this.#bounce(status);
    for (const event of events) await this.#store(event);
    return new Response(null);
  }

  async #store(event: ChannelEvent): Promise<void> {
    const link = this.#link;
    const known = await knownAddress(link, idsOf(event));
    if (known) this.#unread.set(known, event.key);
    await link.receive([{ ...event, address: known ?? event.address }], this.#windows.opening(known ? [known] : []));
    // A paired person's message is also the cue to try a faulty account again.
    if (known) return link.report({ state: 'up' });
    const paired = await knownAddress(link, idsOf(event));
    if (paired) await link.receive([], this.#windows.opening([paired]));
  }

  async #bounce({ id, errors: [error], biz_opaque_callback_data: tag, ...to }: FailedSend): Promise<void> {
    const failure = failureOf(error);
    if (tag?.startsWith(STEP_TAG)) {
      const reason = failure instanceof OutsideWindow ? t('whatsapp-stranger-window') : failure.text;
      const dropped = t('whatsapp-dropped', { number: `+${to.recipient_id ?? ''}`, reason });
      return this.#link.dropped(Number(tag.slice(STEP_TAG.length)), dropped);
    }
    const address = await knownAddress(this.#link, [to.recipient_user_id ?? '', to.recipient_id ?? '']);
    if (!address) return;
    await this.#learnFrom(failure, address, Number(tag) || (await this.#windows.of(address)).heard);
    await this.#link.bounced(address, id, failure);
  }

  async #learnFrom(error: unknown, address: string, heard: number | undefined): Promise<void> {
    if (error instanceof OutsideWindow) await this.#windows.mark(address, heard, { closed: true });
    if (error instanceof AccountFault) this.#link.report({ state: 'down', reason: error.text, lasting: true });
  }

  async #post(address: string, content: object): Promise<string> {
    const message = { ...addressed(address), ...content };
    return (await this.#graph.call(`${this.#phoneId}/messages`, accepted, message)).messages[0].id;
  }
}
