/** The ways in which a company comes to be, and leaves as a file. */
import { z } from 'zod';
import { readFile } from '../attachments/index.ts';
import {
  CANCEL,
  type ChannelEvent,
  type Chat,
  type Control,
  choice,
  control,
  found,
  type IncomingFile,
  Refusal,
  runKind,
  SECOND,
  type Session,
  say,
  sessionOf,
  t,
  type View,
} from '../core/index.ts';
import { companyFor } from './access.ts';
import { checkCompany } from './check.ts';
import { DESIGN_COST_CAP, designCompany } from './design.ts';
import { LARGEST_FILE, readCompanyFile, writeCompanyFile } from './file.ts';
import { FORMAT } from './format.ts';
import { proposeCompany } from './proposal.ts';
import { freshId } from './settings/edits.ts';
import { knownTo } from './store.ts';
import { fromTemplate, TEMPLATES } from './templates.ts';

export const waysToStart = (): View => ({
  lines: [{ title: t('company-new') }, t('company-new-about')],
  choices: [
    choice(t('company-from-template'), 'company.template'),
    choice(t('company-from-description'), 'company.describe'),
    choice(t('company-from-nothing'), 'company.blank'),
    choice(t('company-from-file'), 'company.import'),
  ],
});

const start = control({ name: 'company.new', who: 'member', input: z.object({}), perform: async () => waysToStart() });

const template = (folder: string): Control =>
  control({
    name: 'company.template',
    who: 'member',
    outside: true,
    input: z.object({ name: z.enum(TEMPLATES).optional() }),
    async perform({ name }, session) {
      if (name)
        return void (await proposeCompany(session, await fromTemplate(session.core, folder, name, session.person)));
      return {
        lines: [t('company-pick-template')],
        choices: TEMPLATES.map((known) => choice(t(`template-${known}`), 'company.template', { name: known })),
      };
    },
  });

const describe = control({
  name: 'company.describe',
  who: 'member',
  input: z.object({ description: z.string().trim().min(1).max(8000).optional() }),
  async perform({ description }, { core, scope }) {
    if (!description) {
      const awaits = { control: 'company.describe', field: 'description' };
      return { lines: [t('company-describe-ask')], awaits, choices: [CANCEL] };
    }
    await core.runs.enqueue(designCompany, { scope, input: { description }, costCap: DESIGN_COST_CAP });
    return say(t('company-describe-started'));
  },
});

const answer = z.string().nullable().optional();

/** Asks for a name, an industry and a mission. Null is one that was skipped. */
const blank = control({
  name: 'company.blank',
  who: 'member',
  input: z.object({ name: answer, industry: answer, mission: answer }),
  async perform(given, session) {
    const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
    const file = given.name ? checkCompany({ format: FORMAT, ...filled }, knownTo(session.core)) : undefined;
    const field = (['name', 'industry', 'mission'] as const).find((key) => given[key] === undefined);
    if (!field) return void (await proposeCompany(session, found(file)));
    const skip = field === 'name' ? [] : [choice(t('company-skip'), 'company.blank', { ...given, [field]: null })];
    return {
      lines: [t(`company-ask-${field}`)],
      awaits: { control: 'company.blank', args: given, field },
      choices: [...skip, CANCEL],
    };
  },
});

const howToImport = control({
  name: 'company.import',
  who: 'member',
  input: z.object({}),
  perform: async () => say(t('company-import-how')),
});

const exportFile = control({
  name: 'company.export',
  who: 'member',
  outside: true,
  input: z.object({ companyId: z.int() }),
  async perform({ companyId }, session) {
    const { company } = await companyFor(session, companyId);
    const base64 = Buffer.from(await writeCompanyFile(company.file)).toString('base64');
    const name = `${freshId(company.name, [])}.company.yaml`;
    return { lines: [t('company-exported')], files: [{ name, mime: 'application/yaml', base64 }] };
  },
});

export const foundingControls = (templates: string): Control[] => [
  start,
  template(templates),
  describe,
  blank,
  howToImport,
  exportFile,
];

export const importFile = runKind({
  kind: 'company.import',
  lane: 'chat',
  transient: true,
  retries: [SECOND, 5 * SECOND, 30 * SECOND],
  input: z.object({ file: z.custom<IncomingFile>() }),
  async perform({ file }, run) {
    const { core, scope } = run;
    const session = await sessionOf(core, scope);
    if (session.person.role === 'guest') throw new Refusal(t('only-members'));
    const bytes = await readFile(run, file, LARGEST_FILE);
    const company = await readCompanyFile(file.name, bytes, knownTo(core));
    run.atEnd(() => proposeCompany(session, company));
  },
  failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
});

/** Takes YAML that is named as a company, or that comes with no request about it. Other files are the assistant's. */
export async function hearsFile(
  { files = [], text }: ChannelEvent,
  { core, scope, chat }: Session & { chat: Chat },
): Promise<boolean> {
  const ours = files.filter(({ name }) => /\.ya?ml$/i.test(name) && (/company/i.test(name) || !text?.trim()));
  if (chat.isGroup) return false;
  for (const file of ours) await core.runs.enqueue(importFile, { scope, input: { file } });
  return ours.length > 0;
}
