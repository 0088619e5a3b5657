import { z } from 'zod';
import { control, type Feature, type Text } from '../core/index.ts';
import type { Embedder } from '../memory/ports.ts';
import { TERMINAL } from '../people/index.ts';
import { type ChannelForm, channelControls, channelForm, noteError } from './channels.ts';
import { type ModelForm, modelForms, modelSetup } from './models.ts';
import { type Reach, reachOf, savePort, saveReach } from './reach.ts';

export { modelForms } from './models.ts';
export { proxied, REACHES } from './reach.ts';
export type { ChannelForm, ModelForm, Reach };

/** What set-up shows. It says whether a secret is there, and never what it is. */
export interface SetupState {
  /** Set-up has been through once, or the environment has made it needless. */
  done: boolean;
  model: string | undefined;
  models: ModelForm[];
  channels: ChannelForm[];
  reach: Reach;
}

const state = control({
  name: 'setup.state',
  who: 'owner',
  input: z.object({}),
  async perform(_args, { core }) {
    const model = core.config.get('RETINUE_MODEL');
    const data: SetupState = {
      done: Boolean(model ?? core.config.get('RETINUE_SET_UP')),
      model,
      models: modelForms(core),
      channels: await Promise.all(core.channels.kinds.map((kind) => channelForm(core, kind))),
      reach: reachOf(core),
    };
    return { lines: [], data };
  },
});

const finish = control({
  name: 'setup.finish',
  who: 'owner',
  input: z.object({}),
  perform: async (_args, { core }) => void (await core.config.set({ RETINUE_SET_UP: 'yes' })),
});

/** The names of the chat apps on which the viewer is paired. */
const paired = control({
  name: 'setup.paired',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core: { conversation, channels }, person }) {
    const mine = conversation.identities().where({ personId: person.id }).whereNot({ channel: TERMINAL });
    const data: Text[] = [...new Set(await mine.pluck('channel'))].map((channel) => channels.name(channel));
    return { lines: [], data };
  },
});

/** The house's models, channels and address, for the terminal's set-up and the admin page alike. */
export function setup(embedder: Embedder): Feature {
  const { controls, runs } = modelSetup(embedder);
  return {
    controls: [state, finish, paired, saveReach, savePort, ...controls, ...channelControls],
    runs,
    on: { 'channel.status': noteError },
  };
}
