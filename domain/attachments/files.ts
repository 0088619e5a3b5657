import { found, type IncomingFile, Refusal, RetryLater, type Run, t } from '../core/index.ts';

export type Kind = 'sound' | 'picture' | 'pdf' | 'text';

/** The most bytes of each kind. */
export const LARGEST: Record<Kind, number> = { sound: 10e6, picture: 10e6, pdf: 20e6, text: 5e6 };

/** Phones and browsers often call a file that they don't know "octet-stream", so its name counts too. */
const TEXT_NAME = /\.(txt|md|csv|tsv|json|jsonl|ya?ml|toml|xml|html?|ics|vcf|eml|log|srt|vtt|ini|sql|sh|py|[jt]sx?)$/i;
const TEXT_TYPE = /^text\/|^application\/(x-)?(json|yaml|xml)$/;

export const typeOf = ({ mime }: IncomingFile): string => mime.toLowerCase().replace(/\s*;.*/s, '');

export function kindOf(file: IncomingFile): Kind | undefined {
  const type = typeOf(file);
  if (type.startsWith('audio/')) return 'sound';
  if (/^image\/(jpeg|png|webp|gif)$/.test(type)) return 'picture';
  if (type === 'application/pdf' || /\.pdf$/i.test(file.name)) return 'pdf';
  return TEXT_TYPE.test(type) || TEXT_NAME.test(file.name) ? 'text' : undefined;
}

/** The bytes of a file that was sent in the run's chat. It goes to the network, so the run cannot be `local`. */
export async function readFile({ core, scope }: Run, file: IncomingFile, mostBytes: number): Promise<Buffer> {
  const chat = found(await core.conversation.chats().where({ id: scope.chatId }).first());
  const channel = core.channels.get(chat.channel);
  if (!channel?.download) throw new RetryLater(t('channel-unreachable'));
  return channel.download(file, mostBytes);
}

/** Such a file as text: UTF-8, or whatever its byte order mark says. */
export async function readText(run: Run, file: IncomingFile): Promise<string> {
  const bytes = await readFile(run, file, LARGEST.text);
  const { decodeBuffer } = await import('encoding-sniffer');
  const text = decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 });
  if (text.includes('\uFFFD') || text.includes('\0')) throw new Refusal(t('attachments-not-utf8'));
  return text.replace(/\r\n?/g, '\n');
}
