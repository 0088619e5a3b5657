import { z } from 'zod';
import { entries, type Field, settingChanges, settingFields } from '../connections/index.ts';
import { type ChannelKind, type Core, control, type Feature, found, say, type Text, t, when } from '../core/index.ts';
import type { Embedder } from '../memory/ports.ts';
import { forgetSettings } from './settings.ts';
import { type Trial, trialWith, tryOut } from './trial.ts';

interface Service {
  name: 'anthropic' | 'openai' | 'local' | 'claude-code' | 'codex' | 'jev' | 'laya' | 'embeddings';
  /** The model that is suggested. A helper has none. */
  model?: string;
  settings: ChannelKind['settings'];
}

const key = (prefix: string, optional = false) => ({ name: `${prefix}_API_KEY`, secret: true, optional });
const url = (prefix: string, optional = false) => ({ name: `${prefix}_BASE_URL`, optional });

const SERVICES: Service[] = [
  { name: 'anthropic', model: 'claude-sonnet-4-5', settings: [key('ANTHROPIC'), url('ANTHROPIC', true)] },
  { name: 'openai', model: 'gpt-5-mini', settings: [key('OPENAI'), url('OPENAI', true)] },
  { name: 'local', model: 'qwen3', settings: [url('OPENAI'), key('OPENAI', true)] },
  {
    name: 'claude-code',
    model: 'sonnet',
    settings: [{ name: 'CLAUDE_CODE_OAUTH_TOKEN', secret: true, optional: true }],
  },
  { name: 'codex', model: 'gpt-6.1-sol', settings: [] },
  { name: 'jev', settings: [key('TYPESAFE'), url('TYPESAFE', true)] },
  { name: 'laya', settings: [url('LAYA'), key('LAYA', true)] },
  {
    name: 'embeddings',
    settings: [{ name: 'RETINUE_EMBEDDING_MODEL' }, url('RETINUE_EMBEDDING', true), key('RETINUE_EMBEDDING', true)],
  },
];

export interface ModelForm {
  name: string;
  title: Text;
  steps: Text;
  /** It judges or searches, and cannot be the main model. */
  helper: boolean;
  ready: boolean;
  main: boolean;
  fields: Field[];
}

const serviceOf = (name: string): Service => found(SERVICES.find((service) => service.name === name));

/** Which of a provider's models is the house's main one, if any is. */
function mainModel({ config }: Core, { name }: Service): string | undefined {
  const main = config.get('RETINUE_MODEL');
  return main?.startsWith(`${name}/`) ? main.slice(name.length + 1) : undefined;
}

export const modelForms = (core: Core): ModelForm[] =>
  SERVICES.map((service) => {
    const { name, model, settings } = service;
    const main = mainModel(core, service);
    const modelField: Field = {
      name: 'model',
      label: t('setup-model'),
      type: 'text',
      secret: false,
      optional: false,
      saved: false,
      value: main ?? model,
    };
    const complete = settings.some(({ optional }) => !optional) && core.config.hasAll(settings);
    return {
      name,
      title: t(`setup-provider-${name}`),
      steps: t(`setup-provider-${name}-steps`),
      helper: !model,
      // OpenAI's address is also where a local server's goes, so that alone does not mean that there is one.
      ready: main !== undefined || (complete && name !== 'local'),
      main: main !== undefined,
      fields: [...settingFields(core, settings), ...when(model, modelField)],
    };
  });

/** Tries what was entered, and saves it only if it works. */
const save = (trial: Trial) =>
  control({
    name: 'setup.model',
    who: 'owner',
    outside: true,
    input: z.object({ name: z.string(), entries, main: z.boolean().default(true) }),
    async perform({ name, entries, main }, session) {
      const { core } = session;
      const service = serviceOf(name);
      const changes = settingChanges(core, service.settings, entries);
      const typed = entries.model?.trim().replace(`${name}/`, '');
      const model = service.model && (typed || mainModel(core, service) || service.model);
      const cost = await tryOut(trial, session, name, model, changes);
      const chosen = main && model ? `${name}/${model}` : undefined;
      await core.config.set({ ...changes, ...(chosen && { RETINUE_MODEL: chosen }) });
      const inUse = core.config.get('RETINUE_MODEL') ?? '';
      return say(
        t('setup-model-works', { cost }),
        ...when(chosen, t(chosen === inUse ? 'setup-model-saved' : 'setup-model-fixed', { model: inUse })),
      );
    },
  });

const test = (trial: Trial) =>
  control({
    name: 'setup.model.test',
    who: 'owner',
    outside: true,
    input: z.object({ name: z.string() }),
    async perform({ name }, session) {
      const service = serviceOf(name);
      const model = mainModel(session.core, service) ?? service.model;
      return say(t('setup-model-works', { cost: await tryOut(trial, session, name, model, {}) }));
    },
  });

const forget = control({
  name: 'setup.model.forget',
  who: 'owner',
  input: z.object({ name: z.string() }),
  async perform({ name }, { core }) {
    const service = serviceOf(name);
    const names = service.settings.map((setting) => setting.name);
    await forgetSettings(core, [...names, ...when(mainModel(core, service), 'RETINUE_MODEL')]);
    return say(t('setup-model-forgotten'));
  },
});

export function modelSetup(embedder: Embedder): Required<Pick<Feature, 'controls' | 'runs'>> {
  const trial = trialWith(embedder);
  return { controls: [save(trial), test(trial), forget], runs: [trial] };
}
