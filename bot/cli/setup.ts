import { setTimeout as wait } from 'node:timers/promises';
import * as prompts from '@clack/prompts';
import { MINUTE, Refusal, SECOND, type Text, t } from '../../domain/core/index.ts';
import {
  type ChannelForm,
  type ModelForm,
  proxied,
  REACHES,
  type Reach,
  type SetupState,
} from '../../domain/setup/index.ts';
import { homeOf } from '../paths.ts';
import { asOwner } from './ask.ts';
import { openQuietly, performAsOwner } from './owner.ts';
import { fill, type Perform, pick, show, typed } from './prompts.ts';
import { askService } from './socket.ts';
import { words } from './words.ts';

/** How long set-up waits for a channel to come up, a scan of its code included. */
const LINK_WAIT = 3 * MINUTE;

async function read<Data>(perform: Perform, control: string, args?: Record<string, unknown>): Promise<Data> {
  const { ok, text, data } = await perform(control, args);
  if (!ok) throw new Refusal(t('setup-stopped', { reason: text }));
  return data as Data;
}

const stateOf = (perform: Perform): Promise<SetupState> => read(perform, 'setup.state');

async function chooseModel(perform: Perform): Promise<void> {
  const { model, models } = await stateOf(perform);
  const skip: [undefined, Text] = [undefined, model ? t('setup-keep', { model }) : t('setup-provider-none')];
  const offered = models.filter(({ helper }) => !helper).map((form): [ModelForm, Text] => [form, form.title]);
  const options: [ModelForm | undefined, Text][] = model ? [skip, ...offered] : [...offered, skip];
  const form = await pick(t('setup-provider'), options, options[0]?.[0]);
  if (form && !show(await perform('setup.model', { name: form.name, entries: await fill(form) }))) {
    await chooseModel(perform);
  }
}

async function chooseReach(perform: Perform): Promise<void> {
  const now = (await stateOf(perform)).reach;
  const ways = REACHES.map((each): [Reach['how'], Text] => [each, t(`setup-reach-${each}`)]);
  const portOption: [undefined, Text] = [undefined, t('setup-port-change', { port: now.port })];
  const how = await pick<Reach['how'] | undefined>(t('setup-reach'), [...ways, portOption], now.how);
  if (!how) {
    show(await perform('setup.port', { port: await typed(t('setup-port'), now.port) }));
    return chooseReach(perform);
  }
  if (how === now.how && !proxied(how)) return;
  prompts.log.message(words(t(`setup-reach-${how}-steps`, { port: now.port })));
  const url = proxied(how) ? await typed(t('setup-reach-url'), how === now.how ? now.address : '') : '';
  if (!show(await perform('setup.reach', { how, url }))) await chooseReach(perform);
}

/** Waits for a channel to come up, and draws each QR code that it asks to have scanned. */
async function comesUp(perform: Perform, name: string): Promise<boolean> {
  let drawn = '';
  for (let waited = 0; waited < LINK_WAIT; waited += SECOND / 2) {
    const { status } = await read<ChannelForm>(perform, 'setup.channel.follow', { name });
    if (status?.state === 'up') return true;
    if (status?.state === 'down') return show({ ok: false, text: words(status.reason) });
    if (status?.state === 'linking' && status.qr !== drawn) {
      drawn = status.qr;
      const { default: qrcode } = await import('qrcode');
      prompts.log.step(words(t('setup-scan')));
      process.stdout.write(`${await qrcode.toString(drawn, { type: 'terminal', small: true })}\n`);
    }
    await wait(SECOND / 2);
  }
  return show({ ok: false, text: words(t('setup-channel-slow')) });
}

async function setUpChannel(perform: Perform, form: ChannelForm): Promise<void> {
  const { name, title, ready } = form;
  const deeds = (['pair', 'change', 'disconnect'] as const).map((deed): [typeof deed, Text] => [
    deed,
    t(`setup-channel-${deed}`),
  ]);
  const deed = ready ? await pick(title, deeds) : 'change';
  if (deed === 'disconnect') return void show(await perform('setup.channel.disconnect', { name }));
  if (deed === 'change' && !show(await perform('setup.channel', { name, entries: await fill(form) }))) return;
  if (await comesUp(perform, name)) show(await perform('people.pair'));
}

/** Offers channels until the owner has had enough, and gives a pairing code for each that works. */
async function chooseChannels(perform: Perform): Promise<void> {
  const { channels } = await stateOf(perform);
  const form = await pick<ChannelForm | undefined>(t('setup-channel'), [
    [undefined, t('setup-channel-none')],
    ...channels.map((each): [ChannelForm, Text] => [
      each,
      each.ready ? t('setup-ready', { name: each.title }) : each.title,
    ]),
  ]);
  if (!form) return;
  await setUpChannel(perform, form);
  await chooseChannels(perform);
}

/** The first run's questions. What is already set stays unless it is entered again. */
export async function setUp(perform: Perform): Promise<void> {
  prompts.intro(words(t('setup-intro')));
  await chooseModel(perform);
  await chooseReach(perform);
  await chooseChannels(perform);
  await perform('setup.finish');
  prompts.outro(words(t('setup-outro')));
}

/** With no service running, the house stays open from the first step to the last. */
export async function setupCommand(): Promise<void> {
  if (!process.stdin.isTTY) throw new Refusal(t('setup-needs-terminal'));
  if (await askService(homeOf(process.env), { control: 'help' })) return setUp(asOwner);
  const { core, close } = await openQuietly();
  return setUp((control, args) => performAsOwner(core, { control, args })).finally(close);
}
