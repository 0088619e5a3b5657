import { randomUUID } from 'node:crypto';
import { clip, type Feature, type Line, personHolder, systemScope, type Text, t } from '../../../domain/core/index.ts';
import { mailAccount } from './account.ts';
import { outgoing } from './held.ts';
import { NOTICE } from './message.ts';

const LONGEST_SUBJECT = 80;

function textOf(line: Line): Text {
  if (typeof line === 'string') return line;
  if ('bullet' in line) return { join: ['-', line.bullet], with: ' ' };
  if ('title' in line) return line.title;
  if ('markdown' in line) return line.markdown;
  return 'code' in line ? line.code : line;
}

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
