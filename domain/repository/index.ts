import { rm } from 'node:fs/promises';
import { z } from 'zod';
import { choice, control, type Feature, say, t, when } from '../core/index.ts';
import { cardOf, field, resource } from '../resources/index.ts';
import type { Sandbox } from '../script/index.ts';
import { addressOf, foldersOf, pathOf, repositories, repositoryOf, USUAL_FOLDER } from './place.ts';
import type { Git } from './ports.ts';
import { reviewControls } from './review.ts';
import { keepLooking, look, serialOf, WORK, work, workInput } from './work.ts';

const [NAME, OWN] = ['repository', 'own'];

const settings = resource({
  name: NAME,
  summary: 'The folder, and its git remote, where the person keeps their routines as files.',
  schema: z.object({
    folder: z.string().trim().max(1000).default(USUAL_FOLDER),
    remote: z.string().trim().max(1000).optional(),
  }),
  ids: ({ person }) => when(person.role !== 'guest', OWN),
  async read(id, { core, person }) {
    if (id !== OWN || person.role === 'guest') return undefined;
    const { folder, remote } = await repositoryOf(core, person.id);
    return { folder, ...(remote && { remote }) };
  },
  mayEdit: (_where, { person }) => person.role !== 'guest',
  title: () => t('resource-repository'),
  sentence: () => t('repository-about'),
  fields: (_state, { person }) => [
    field.text('folder', t('repository-folder'), {
      hint: t(person.role === 'owner' ? 'repository-folder-hint-owner' : 'repository-folder-hint'),
    }),
    field.text('remote', t('repository-remote'), { hint: t('repository-remote-hint'), unset: t('field-none') }),
  ],
  async write(_id, state, { core, person }) {
    const { folder = USUAL_FOLDER, remote } = state ?? {};
    pathOf(core, person, folder);
    if (remote) addressOf(core, person, remote);
    await keepLooking(core, person.id);
    await repositories(core)
      .where({ personId: person.id })
      .update({ folder, remote: remote || null, error: null });
  },
  async card(_id, { core, person }) {
    const { error } = await repositoryOf(core, person.id);
    return {
      lines: error ? [t('repository-last-error', { error })] : [],
      choices: (['send', 'publish', 'fetch'] as const).map((task) =>
        choice(t(`repository-${task}`), 'repository.work', { task }),
      ),
    };
  },
  back: () => ({ control: 'routines' }),
});

const start = control({
  name: 'repository.work',
  who: 'member',
  input: workInput,
  async perform(input, { core, person, scope }) {
    await keepLooking(core, person.id);
    await core.runs.insert(WORK, { scope, input, serial: serialOf(person.id) });
    return say(t('repository-working'));
  },
});

/** Routines as files in a git repository. Nothing is published or installed without a tap. */
export const repository = (git: Git, sandbox: Sandbox): Feature => ({
  resources: [settings],
  controls: [start, ...reviewControls(sandbox)],
  runs: [work(git, sandbox), look(git)],
  on: {
    'person.erased': async ({ id }, core) =>
      core.detach(() => rm(foldersOf(core, id), { recursive: true, force: true })),
  },
  adds: {
    'routines.end': async (_about, { person }) => ({
      choices: when(person.role !== 'guest', { label: t('resource-repository'), ...cardOf(NAME, OWN) }),
    }),
  },
});
