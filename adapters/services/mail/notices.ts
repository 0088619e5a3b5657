import { randomUUID } from 'node:crypto';
import {
  clip,
  type Feature,
  type Line,
  lineText,
  personHolder,
  systemScope,
  type Text,
  t,
} from '../../../domain/core/index.ts';
import { mailAccount } from './account.ts';
import { outgoing } from './held.ts';
import { NOTICE } from './message.ts';

const LONGEST_SUBJECT = 80;

const textOf = (line: Line): Text =>
  typeof line === 'object' && 'bullet' in line ? { join: ['-', line.bullet], with: ' ' } : lineText(line);

/** Notices go from the person's own account to its own address, and so can reach nobody else. */
export const byEmail: Feature['destinations'] = async (person, core) => {
  const address = mailAccount.safeParse(await core.vault.get(personHolder(person.id), 'mail')).data?.address;
  if (!address) return [];
  return [
    {
      id: 'email',
      label: t('mail-destination', { address }),
      send({ lines, files }) {
        const body = core.translator.translate({ join: lines.map(textOf), with: '\n' }, person);
        const subject = clip(/\S.*/.exec(body)?.[0] ?? 'Retinue', LONGEST_SUBJECT);
        const input = { to: [address], subject, body, files, key: NOTICE + randomUUID() };
        return core.runs.enqueue(outgoing, { scope: systemScope(person.id), input });
      },
    },
  ];
};
