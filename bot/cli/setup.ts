import * as prompts from '@clack/prompts';
import { type Intent, type Key, Refusal, t } from '../../domain/core/index.ts';
import { setupState } from '../../domain/setup/index.ts';
import { words } from './output.ts';
import type { Report } from './socket.ts';

type Perform = (control: string, args?: Intent['args']) => Promise<Report>;

const PROVIDERS = {
  anthropic: { model: 'claude-sonnet-4-5', key: 'ANTHROPIC_API_KEY' },
  openai: { model: 'gpt-5-mini', key: 'OPENAI_API_KEY' },
  local: { model: 'qwen3', url: 'http://127.0.0.1:11434/v1' },
} as const;

async function answered<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (prompts.isCancel(value)) throw new Refusal(t('setup-cancelled'));
  return value as Exclude<T, symbol>;
}

const required = (value: string | undefined): string | undefined =>
  value?.trim() ? undefined : words(t('setup-required'));
const secret = (message: string): Promise<string> => answered(prompts.password({ message, validate: required }));
const typed = (message: string, initialValue?: string): Promise<string> =>
  answered(prompts.text({ message, initialValue, validate: required }));

function show({ ok, text }: Report): boolean {
  prompts.log[ok ? 'success' : 'error'](text);
  return ok;
}

async function chooseModel(perform: Perform, current: string | undefined): Promise<void> {
  const names = Object.keys(PROVIDERS) as (keyof typeof PROVIDERS)[];
  const skip = {
    value: 'none' as const,
    label: words(current ? t('setup-keep', { model: current }) : t('setup-provider-none')),
  };
  const offered = names.map((value) => ({ value, label: words(t(`setup-provider-${value}`)) }));
  const options = current ? [skip, ...offered] : [...offered, skip];
  const name = await answered(
    prompts.select<(typeof options)[number]['value']>({ message: words(t('setup-provider')), options }),
  );
  if (name === 'none') return void (current || show(await perform('setup.model')));

  const provider = PROVIDERS[name];
  const settings =
    'key' in provider
      ? { [provider.key]: await secret(words(t('setup-key'))) }
      : { OPENAI_BASE_URL: await typed(words(t('setup-url')), provider.url) };
  const model = `${name}/${(await typed(words(t('setup-model')), provider.model)).trim()}`;
  if (!show(await perform('setup.model', { model, settings }))) await chooseModel(perform, current);
}

/** Offers channels until the owner has had enough, and gives a pairing code for each that works. */
async function addChannels(perform: Perform): Promise<void> {
  const { channels } = setupState.parse((await perform('setup.state')).data);
  const options = channels.map((channel) => ({
    value: channel,
    label: words(t(`channel-${channel.name}` as Key)),
    hint: channel.ready ? words(t('setup-ready')) : undefined,
  }));
  const channel = await answered(
    prompts.select<(typeof channels)[number] | null>({
      message: words(t('setup-channel')),
      options: [{ value: null, label: words(t('setup-channel-none')) }, ...options],
    }),
  );
  if (!channel) return;
  prompts.log.message(words(t(`channel-${channel.name}-steps` as Key)));
  const settings: Record<string, string> = {};
  for (const setting of channel.settings)
    settings[setting.name] = await (setting.secret ? secret : typed)(setting.name);
  if (show(await perform('setup.channel', { channel: channel.name, settings }))) show(await perform('people.pair'));
  await addChannels(perform);
}

/** The first run's questions. What is already set stays unless it is entered again. */
export async function setUp(perform: Perform): Promise<void> {
  prompts.intro(words(t('setup-intro')));
  await chooseModel(perform, setupState.parse((await perform('setup.state')).data).model);
  await addChannels(perform);
  prompts.outro(words(t('setup-outro')));
}
