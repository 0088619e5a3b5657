// The built program on all five chat apps at once, with its owner paired on each.
import { MINUTE } from '../../domain/core/index.ts';
import { fakeDiscord } from '../fakes/discord.ts';
import { fakeSignal } from '../fakes/signal.ts';
import { fakeSlack } from '../fakes/slack.ts';
import { fakeWhatsApp } from '../fakes/whatsapp.ts';
import { CHAT, launch } from './stage.ts';

/** Pairs a chat through `say`, and returns how to say something in it and wait for an answer. */
export async function pair(program, fake, say) {
  async function exchange(text, answer = '') {
    say(text);
    // Some fakes list the person's own messages too.
    const before = fake.messages.length;
    const answered = () => fake.messages.slice(before).some((message) => JSON.stringify(message).includes(answer));
    await fake.until(answered, AbortSignal.timeout(MINUTE));
  }
  await exchange(`/start ${JSON.parse(await program.cli('pair', '--json')).code}`, 'Retinue');
  return exchange;
}

/** Returns the program, and each app's `exchange` by its name. */
export async function onEveryApp(around, options = { channels: 5 }) {
  const [whatsapp, slack, discord, signal] = await Promise.all([
    fakeWhatsApp(),
    fakeSlack(),
    fakeDiscord(),
    fakeSignal({ mode: 'json-rpc' }),
  ]);
  const environments = [whatsapp, slack, discord, signal].map(({ environment }) => environment);
  Object.assign(around.environment, { SIGNAL_MODE: 'websocket' }, ...environments);
  const program = await launch(around, options);
  const apps = new Map();
  for (const [name, fake, say] of [
    ['Telegram', around.telegram, (text) => around.telegram.say(CHAT, text)],
    ['WhatsApp', whatsapp, (text) => whatsapp.say(1, text)],
    ['Slack', slack, (text) => slack.say('D1', 'U1', text.replace(/^\//, '!'), { channel_type: 'im' })],
    ['Discord', discord, (text) => discord.say('11', '1', text)],
    ['Signal', signal, (text) => signal.say(1, text)],
  ])
    apps.set(name, await pair(program, fake, say));
  return { program, apps };
}
