import { type Core, type Decider, describeAction, type Text } from '../core/index.ts';
import type { Company } from './company.ts';
import type { Member } from './format.ts';

export const describeDecider = (core: Core, { kind }: Decider): Text => core.named(`company-decider-${kind}`) ?? kind;

/** An action in general, with no host in particular. */
export const actionInWords = (core: Core, name: string): Text => describeAction(core, name, '…');

/** For text that code writes into a record, such as a report or a title. */
export const inCeoLanguage = async (core: Core, company: Company, text: Text): Promise<string> =>
  core.translator.translate(text, await core.people.get(company.personId));

export const personaOf = ({ name, avatar }: Member): { name: string; avatar?: string } => ({ name, avatar });
