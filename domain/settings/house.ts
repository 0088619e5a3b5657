import { z } from 'zod';
import {
  type Core,
  clip,
  dollars,
  found,
  housePurse,
  Refusal,
  type Text,
  t,
  toMicro,
  toUsd,
  when,
} from '../core/index.ts';
import { type Field, field, resource } from '../resources/index.ts';

/** The resource's name, and the id of its one item. */
export const HOUSE = 'house';

const rate = z.number().nonnegative();
const modelName = z
  .string()
  .trim()
  .max(200)
  .regex(/^[^\s,]*$/, 'expected provider/model, with no spaces');
const price = z.object({ model: modelName, input: rate, output: rate });
const host = z
  .string()
  .trim()
  .refine(
    (entry) => !/[\s,;@*?]/.test(entry) && URL.canParse(entry.includes('://') ? entry : `http://${entry}`),
    'expected a host, such as nas.local or 192.168.1.5:8123',
  );

export const schema = z.object({
  model: modelName.optional(),
  smallModel: modelName.optional(),
  fallbackModel: modelName.optional(),
  visionModel: modelName.optional(),
  otherModels: z.array(modelName).default([]),
  prices: z.array(price).default([]),
  dailyLimit: z.number().min(0).max(1e6),
  allowedHosts: z.array(host).default([]),
});

type House = z.infer<typeof schema>;
type Price = z.infer<typeof price>;

/** Only these can be read or changed from a chat, and none is a secret. */
export const VARIABLES: Record<keyof House, string> = {
  model: 'RETINUE_MODEL',
  smallModel: 'RETINUE_SMALL_MODEL',
  fallbackModel: 'RETINUE_FALLBACK_MODEL',
  visionModel: 'RETINUE_VISION_MODEL',
  otherModels: 'RETINUE_OTHER_MODELS',
  prices: 'RETINUE_PRICES',
  dailyLimit: 'RETINUE_DAILY_LIMIT_USD',
  allowedHosts: 'RETINUE_ALLOW_HOSTS',
};
const PATHS = Object.keys(VARIABLES) as (keyof House)[];

export const current = (core: Core): House => ({
  model: core.config.get(VARIABLES.model),
  smallModel: core.config.get(VARIABLES.smallModel),
  fallbackModel: core.config.get(VARIABLES.fallbackModel),
  visionModel: core.config.get(VARIABLES.visionModel),
  otherModels: core.config.list(VARIABLES.otherModels),
  prices: Object.entries(core.models.ownPrices).map(([model, rates]) => ({ model, ...rates })),
  dailyLimit: toUsd(housePurse(core).day ?? 0),
  allowedHosts: core.config.list(VARIABLES.allowedHosts),
});

/** A value as its variable holds it; empty when it is not set. */
function written(state: House, path: keyof House): string {
  if (path === 'dailyLimit') return state.dailyLimit.toFixed(6);
  if (path !== 'prices') return String(state[path] ?? '');
  const entries = state.prices.map(({ model, ...rates }) => [model, rates]);
  return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : '';
}

const modelsIn = ({ model, smallModel, fallbackModel, visionModel, otherModels }: House): string[] =>
  [model, smallModel, fallbackModel, visionModel, ...otherModels].flatMap((name) => name || []);

/** Adds the typed lines to the prices there are, in place of any for the same model. */
function readPrices(typed: string, kept: Price[]): Price[] {
  const added = typed
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => {
      const [model = '', ...rates] = line.split(/[,;:]?\s+/);
      const { data } = z.tuple([dollars, dollars]).safeParse(rates);
      if (!data) throw new Refusal(t('settings-price-unclear', { typed: clip(line, 80) }));
      return { model, input: data[0], output: data[1] };
    });
  return [...new Map([...kept, ...added].map((entry) => [entry.model, entry])).values()];
}

const showPrices = (prices: Price[]): Text => ({
  join: prices.map(({ model, input, output }) =>
    t('settings-price', { model, input: { usd: toMicro(input) }, output: { usd: toMicro(output) } }),
  ),
  with: '; ',
});

/** A model, picked from `names` or typed. */
export const modelField = (path: string, label: Text, names: string[], more: Partial<Field>): Field =>
  field.text(path, label, { options: names.map((name) => ({ value: name, label: name })), ...more });

function allFields({ prices = [] }: Partial<House>, { models: { offered } }: Core): Field[] {
  const hint = t('settings-model-hint');
  return [
    modelField('model', t('settings-model'), offered, { hint }),
    modelField('smallModel', t('settings-small'), offered, { hint, unset: t('settings-same-model') }),
    modelField('fallbackModel', t('settings-fallback'), offered, { hint, unset: t('field-none') }),
    modelField('visionModel', t('settings-vision'), offered, { hint, unset: t('settings-same-model') }),
    field.list('otherModels', t('settings-others'), { hint: t('settings-others-hint'), unset: t('field-none') }),
    field.text('prices', t('settings-prices'), {
      hint: t('settings-prices-hint'),
      unset: t('settings-prices-none'),
      parse: (typed) => readPrices(typed, prices),
      show: showPrices,
    }),
    field.dollars('dailyLimit', t('people-limit')),
    field.list('allowedHosts', t('settings-hosts'), { hint: t('settings-hosts-hint'), unset: t('field-none') }),
  ];
}

const isFixed = ({ config }: Core, path: string): boolean => config.fromEnvironment(VARIABLES[path as keyof House]);

/** Returns what the owner should know of the change. */
export async function saveHouse(core: Core, after: House): Promise<Text[]> {
  const before = current(core);
  const changed = PATHS.filter((path) => written(before, path) !== written(after, path));
  const fixed = changed.find((path) => isFixed(core, path));
  if (fixed) throw new Refusal(t('settings-fixed-refused', { variable: VARIABLES[fixed] }));
  const models = modelsIn(after);
  for (const name of [...models, ...after.prices.map(({ model }) => model)])
    if (!modelsIn(before).includes(name)) core.models.split(name);
  await core.config.set(Object.fromEntries(changed.map((path) => [VARIABLES[path], written(after, path)])));

  const stranded = (await core.people.query().whereNotNull('models')).filter(
    (person) => !person.models?.some((name) => models.includes(name)),
  );
  return [
    ...stranded.map(({ name }) => t('settings-stranded', { name })),
    ...when(
      after.allowedHosts.some((entry) => !before.allowedHosts.includes(entry)),
      t('settings-hosts-warning'),
    ),
  ];
}

export const house = resource({
  name: HOUSE,
  summary: `The house's models, prices, daily limit in dollars and the private hosts that may be fetched (owner only).
A model is provider/model. Prices are dollars per million tokens. Keys and tokens are never set in chat: /admin takes them.`,
  schema,
  ids: ({ person }) => when(person.role === 'owner', HOUSE),
  read: (id, { core, person }) => (id === HOUSE && person.role === 'owner' ? current(core) : undefined),
  mayEdit: (_where, { person }) => person.role === 'owner',
  write: (_id, state, { core }) => saveHouse(core, found(state)),
  title: () => t('resource-house'),
  fields: (state, { core }) => allFields(state, core).filter(({ path }) => !isFixed(core, path)),
  card(_id, { core }) {
    const state = current(core);
    const fixed = allFields(state, core)
      .filter(({ path }) => isFixed(core, path))
      .map(({ path, label: name, show }) => {
        const key = path as keyof House;
        const value = show?.(state[key] as never) ?? written(state, key);
        return t('settings-fixed', { name, value, variable: VARIABLES[key] });
      });
    return { lines: [...fixed, '', t('settings-secrets')] };
  },
  back: () => ({ control: 'settings' }),
});
