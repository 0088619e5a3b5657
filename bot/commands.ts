import { z } from 'zod';
import { bullets, control, type Feature, mayUse, say, t } from '../domain/core/index.ts';

const start = control({
  name: 'start',
  command: 'start',
  who: 'guest',
  input: z.object({}),
  async perform(_args, session) {
    const { core, person } = session;
    const { lines, choices } = await core.sections('welcome', {}, session);
    const greeting = t('welcome', { zone: person.zone, language: t('language-name') });
    return {
      lines: [greeting, '', t(core.models.configured ? 'welcome-try' : 'model-none', { role: person.role }), ...lines],
      choices,
    };
  },
});

const help = control({
  name: 'help',
  command: 'help',
  who: 'guest',
  reads: true,
  inGroups: true,
  input: z.object({}),
  async perform(_args, session) {
    const { core, person } = session;
    const commands = [...core.registry.commands].flatMap(([command, control]) => {
      const description = mayUse(person, control) && core.named(`command-${command}`);
      return description ? [t('help-command', { command, description })] : [];
    });
    const { lines, choices } = await core.sections('help', {}, session);
    return { lines: [t('help-intro', { role: person.role }), '', ...bullets(commands), ...lines], choices };
  },
});

/** Closes a form without doing anything. */
const cancel = control({
  name: 'cancel',
  who: 'guest',
  inGroups: true,
  input: z.object({}),
  perform: async () => say(t('cancelled')),
});

export const commands: Feature = { controls: [start, help, cancel] };
