import { z } from 'zod';
import { type ChannelEvent, control, t } from '../core/index.ts';
import { pageChoice } from '../signin/index.ts';

const COMMAND = 'secret';

/** Keys that their makers mark as such, wherever in a message they stand. */
const KEYS = [
  /sk-(ant|proj|or|svcacct|admin)-[\w-]{16}/, // Anthropic, OpenAI, OpenRouter
  /sk-(\w{1,12}-){0,2}[A-Za-z\d]{16}/,
  /(gh[pousr]_|github_pat_|glpat-)[\w-]{20}/, // GitHub, GitLab
  /(xox[abeprs]|xapp)-\d[\w-]{10}/, // Slack
  /([sr]k_(live|test)|whsec|ntn|secret|gsk|hf)_[A-Za-z\d]{20}/, // Stripe, Notion, Groq, Hugging Face
  /(xai|pplx)-[A-Za-z\d]{40}/, // xAI, Perplexity
  /(GOCSPX|tvly)-[\w-]{20}/, // Google's client secrets, Tavily
  /\d{4,12}:(?=[\w-]{0,34}[A-Z])[\w-]{35}(?![\w-])/, // Telegram
  /[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[\w-]{0,26}[A-Z])[\w-]{27}/, // Discord
  /EAA[A-Za-z\d]{90}/, // WhatsApp
];

/** These are also ordinary parts of addresses, such as a map's or a signed download's, so they count only outside one. */
const BARE_KEYS = [/AIza[\w-]{35}/, /AKIA[A-Z\d]{16}/, /eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{10}/];

/** A private key, and addresses that are themselves a secret. */
const OTHERS =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY|hooks\.slack\.com\/services\/\w+\/\w+\/\w{16}|discord(app)?\.com\/api\/webhooks\/\d+\/[\w-]{40}|telegram\.org\/bot\d+:[\w-]{35}/;

const atWordStart = (patterns: RegExp[]): RegExp =>
  new RegExp(`(?<![A-Za-z\\d/-])(${patterns.map(({ source }) => source).join('|')})`);
const [KEY, BARE_KEY] = [atWordStart(KEYS), atWordStart(BARE_KEYS)];

export const holdsSecret = (text: string): boolean =>
  KEY.test(text) || OTHERS.test(text) || BARE_KEY.test(text.replace(/https?:\/\/\S+/gi, ''));

/** A message that holds a key becomes the command that says so, before anything stores it. */
export const withoutSecrets = (event: ChannelEvent): ChannelEvent =>
  holdsSecret(event.forwarded ?? event.text ?? '')
    ? { ...event, text: `/${COMMAND}`, forwarded: undefined, files: [] }
    : event;

export const pasted = control({
  name: 'connections.pasted',
  command: COMMAND,
  who: 'guest',
  input: z.object({}),
  perform: async () => ({ lines: [t('connections-pasted')], choices: [pageChoice(t('connections-open'), '/')] }),
});
