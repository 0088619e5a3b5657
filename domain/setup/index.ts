import { z } from 'zod';
import { control, type Feature, found, say, t } from '../core/index.ts';

const settings = z.record(z.string().regex(/^[A-Z][A-Z\d_]*$/), z.string().trim().max(4096));

/** What set-up shows. It says whether a setting is there, and never what a secret is. */
export const setupState = z.object({
  /** Set-up has been through once, or the environment has made it needless. */
  done: z.boolean(),
  model: z.string().optional(),
  channels: z.array(
    z.object({
      name: z.string(),
      ready: z.boolean(),
      settings: z.array(z.object({ name: z.string(), secret: z.boolean().optional() })),
    }),
  ),
});

const state = control({
  name: 'setup.state',
  who: 'owner',
  input: z.object({}),
  async perform(_args, { core: { config, channels } }) {
    const model = config.get('RETINUE_MODEL');
    const data: z.infer<typeof setupState> = {
      done: Boolean(model ?? config.get('RETINUE_SET_UP')),
      model,
      channels: channels.kinds.map((kind) => {
        const needed = kind.settings.filter(({ optional }) => !optional);
        return { name: kind.name, settings: needed, ready: needed.every(({ name }) => config.get(name)) };
      }),
    };
    return { lines: [], data };
  },
});

const saveModel = control({
  name: 'setup.model',
  who: 'owner',
  input: z.object({ model: z.string().trim().optional(), settings: settings.default({}) }),
  async perform({ model, settings }, { core }) {
    if (model) core.models.split(model);
    await core.config.set({ ...settings, ...(model && { RETINUE_MODEL: model }), RETINUE_SET_UP: 'yes' });
    return say(model ? t('setup-model-saved', { model }) : t('setup-no-model'));
  },
});

const saveChannel = control({
  name: 'setup.channel',
  who: 'owner',
  outside: true,
  input: z.object({ channel: z.string(), settings }),
  async perform({ channel, settings }, { core: { channels, config } }) {
    const kind = found(channels.kinds.find(({ name }) => name === channel));
    const bot = await kind.check?.({ get: (name) => settings[name] || config.get(name) });
    await config.set(settings);
    return say(t('setup-channel-saved', { name: bot ?? channels.name(channel) }));
  },
});

export const setup: Feature = { controls: [state, saveModel, saveChannel] };
