import { actingIn } from '../companies/index.ts';
import { type Call, t } from '../core/index.ts';

/** A disclosure of punctuation or invisible characters would be none. */
const READABLE = /(?!\p{Default_Ignorable_Code_Point})\p{L}/u;

/** `text` as it is published: it ends with the company's AI disclosure. What is then too long is refused, never cut. */
export async function disclosed({ core, scope, person }: Call, text: string): Promise<string> {
  const { company } = await actingIn(core, scope);
  const { disclosure = '' } = company.file;
  const notice = READABLE.test(disclosure)
    ? disclosure
    : core.translator.translate(t('company-disclosure-usual'), person);
  // A control character could make a service stop reading early.
  const own = text.replace(/[^\P{Cc}\n\t]/gu, '').trim();
  if (!own || own === notice) return notice;
  return own.endsWith(`\n\n${notice}`) ? own : `${own}\n\n${notice}`;
}
