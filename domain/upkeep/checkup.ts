import { once } from 'node:events';
import { createServer } from 'node:net';
import { z } from 'zod';
import { type ChannelKind, type Core, control, explain, housePurse, type Phrase, t, when } from '../core/index.ts';
import { TERMINAL } from '../people/index.ts';
import { modelForms } from '../setup/index.ts';

/** One thing that was checked. A fault's text says how to mend it; a note stops nothing that was set up. */
export interface Finding {
  name: string;
  state: 'ok' | 'note' | 'fault';
  text: Phrase;
}

type Verdict = [Finding['state'], Phrase];

async function model(core: Core): Promise<Verdict> {
  const { config, models } = core;
  const main = config.get('RETINUE_MODEL');
  if (!main) return ['fault', t('doctor-no-model')];
  for (const name of models.offered) {
    const [provider] = models.split(name);
    const fields = modelForms(core).find((form) => form.name === provider.name)?.fields ?? [];
    const missing = fields.find((field) => field.name !== 'model' && !field.optional && !config.get(field.name));
    if (missing) return ['fault', t('doctor-model-lacks', { model: name, setting: missing.name })];
    await models.price(name);
  }
  return ['ok', t('doctor-model', { model: main })];
}

/** A running service knows how each channel is doing. Without one, the platform is asked whether it takes the settings. */
async function channel({ config, channels }: Core, kind: ChannelKind): Promise<Verdict> {
  const name = channels.name(kind.name);
  const missing = kind.settings.flatMap((setting) =>
    when(!setting.optional && !config.get(setting.name), setting.name),
  );
  if (missing.length > 0) return ['fault', t('doctor-channel-lacks', { name, settings: { list: missing } })];
  const status = channels.status(kind.name);
  const reason = status ? 'reason' in status && status.reason : await kind.check?.(config).then(() => false, explain);
  if (typeof reason === 'object') return ['fault', t('doctor-channel-down', { name, reason })];
  if (status?.state === 'linking') return ['fault', t('doctor-channel-linking', { name })];
  return ['ok', t('doctor-channel', { name, state: status?.state ?? 'stopped' })];
}

async function page({ web }: Core): Promise<Verdict> {
  if (web.status && 'problem' in web.status) return ['fault', web.status.problem];
  if (!web.status) {
    const { host, port } = web.binding;
    const trial = createServer();
    const code = await once(trial.listen(port, host), 'listening').then(
      () => void trial.close(),
      (error: unknown) => String(Object(error).code),
    );
    if (code) return ['fault', t('admin-cannot-listen', { code, host, port: String(port) })];
  }
  return ['ok', t('doctor-page', { address: web.address() })];
}

async function pairing({ conversation, people }: Core): Promise<Verdict> {
  const own = conversation.identities().where({ personId: (await people.owner()).id });
  const paired = await own.whereNot({ channel: TERMINAL }).first();
  return paired ? ['ok', t('doctor-paired')] : ['note', t('doctor-unpaired')];
}

const limit = async (core: Core): Promise<Verdict> => [
  'ok',
  t('doctor-limit', { limit: { usd: housePurse(core).day ?? 0 } }),
];

const service = async ({ web }: Core): Promise<Verdict> =>
  web.status ? ['ok', t('doctor-running')] : ['note', t('doctor-stopped')];

/** The part of `retinue doctor` that needs the house open. It calls no model. */
export const checkup = control({
  name: 'upkeep.checkup',
  who: 'owner',
  outside: true,
  input: z.object({}),
  async perform(_args, { core }) {
    const begun = core.channels.kinds.filter(({ settings }) =>
      settings.some(({ name, optional }) => !optional && core.config.get(name)),
    );
    const channels = begun.map((kind) => [kind.name, () => channel(core, kind)] as const);
    const checks = [...Object.entries({ service, model, limit, page }), ...channels, ['pairing', pairing] as const];
    const data = await Promise.all(
      checks.map(async ([name, check]): Promise<Finding> => {
        const [state, text] = await check(core).catch((error: unknown): Verdict => ['fault', explain(error)]);
        return { name, state, text };
      }),
    );
    return { lines: [], data };
  },
});
