/** Telling people how work went, and what only they can mend. */
import { accessOf, type Company, type Member, seatOf } from '../companies/index.ts';
import { connectChoice } from '../connections/index.ts';
import { type Core, DAY, fold, t, type View } from '../core/index.ts';

/** Tells whoever asked for something, if the company is still theirs to see. */
export async function tellAsker(core: Core, company: Company, personId: number, view: View): Promise<void> {
  if (await accessOf(core, company, personId)) await core.conversation.notify({ personId }, view);
}

/** Tells the CEO, unless the same `key` was told in the last day. */
export async function tellDaily(
  { conversation, clock }: Core,
  { personId }: Company,
  key: string,
  view: View,
): Promise<void> {
  const told = conversation
    .letters()
    .where({ key })
    .where('createdAt', '>', clock.now() - DAY);
  if (!(await told.first('id'))) await conversation.notify({ personId }, { ...view, key });
}

export async function tellOfMissing(core: Core, company: Company, member: Member, kinds: string[]): Promise<void> {
  const holder = company.keyOf(seatOf(member));
  for (const kind of new Set(kinds)) {
    const names = { name: member.name, company: company.name, account: core.accounts.name(kind) };
    await tellDaily(core, company, `missing:${holder}:${kind}`, {
      lines: [t('work-lacks-account', names)],
      choices: [connectChoice(t('work-connect', names), { kind, holder })],
    });
  }
}

/** The accounts that a member's tools need, that it lacks, and that `words` name. */
export async function missingNamedIn(core: Core, company: Company, member: Member, words: string): Promise<string[]> {
  const connected = await core.accounts.connected(await core.chain(company.scopeOf(member)));
  const needed = company.capabilitiesOf(member).flatMap((name) => core.registry.action(name)?.account ?? []);
  return needed.filter((kind) => !connected.has(kind) && fold(words).includes(kind));
}
