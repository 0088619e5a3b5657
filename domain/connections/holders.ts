import { type Choice, type Core, found, type Person, personHolder, type Session, type Text } from '../core/index.ts';
import { pageChoice } from '../signin/index.ts';

/** Someone or something that has accounts of its own. */
export interface Holder {
  /** Its name in the vault. */
  holder: string;
  name: Text;
  /** The kinds of account that it may have; all of them when absent. */
  kinds?: string[];
}

declare module '../core/feature.ts' {
  interface Feature {
    /** The holders, besides themself, whose accounts a person may manage, such as their company's agents. */
    holders?(person: Person, core: Core): Promise<Holder[]>;
  }
}

/** The person comes first. */
export async function holdersOf({ core, person }: Session): Promise<Holder[]> {
  const all: Holder[] = [{ holder: personHolder(person.id), name: person.name }];
  for (const { holders } of core.registry.features) all.push(...((await holders?.(person, core)) ?? []));
  return all;
}

/** The holder that was named, if the person may manage it, or else the person. */
export const managed = async (session: Session, name: string | undefined): Promise<Holder> =>
  found((await holdersOf(session)).find(({ holder }) => name === undefined || holder === name));

/** Which accounts: one kind or all, and whose, which by default is the viewer's. */
interface Whose {
  kind?: string | undefined;
  holder?: string | undefined;
}

export const accountsPath = ({ kind, holder }: Whose): string =>
  `/accounts${kind ? `/${kind}` : ''}${holder ? `?${new URLSearchParams({ holder })}` : ''}`;

/** A button that answers with a one-use link to where accounts are entered. */
export const connectChoice = (label: Text, whose: Whose): Choice => pageChoice(label, accountsPath(whose));
