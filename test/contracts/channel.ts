/**
 * What every channel adapter must do. `open` gives a fresh driver, which plays the platform and the people on it.
 * People are numbered from 1. Any of its functions may be asynchronous, except `shown`.
 *
 *   name, environment        the channel, and the settings that point it at the fake
 *   shown(user)              the bot's messages in their private chat as they now read, without markup:
 *                            { id, text, options?: [{ label }], file?: { name?, bytes }, pings? }
 *   until(condition)         resolves once it holds
 *   say(user, text, { replyTo })   `replyTo` is one of `shown`; while the bot is away, the platform keeps it
 *   tap(user, message, option)     only where messages have options; the message may be someone else's
 *   sendFile(user, { name, mime, bytes, caption })
 *   redeliver()              delivers the last thing said once more
 *   throttle(seconds)        refuses the next send for its rate; returns false if the platform names no delay
 *   drop()                   cuts the connection
 *   close()
 *   mark?                    what commands start with, if not "/"
 *   kinds?, started?(core)   for a fake that must be in the process: its ChannelKinds, or a hook after each start
 *   losesWhileAway?          the platform keeps nothing for a bot that is not connected
 */
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { decisionKind, Refusal, say } from '../../domain/core/index.ts';
import { errands } from '../support/errand.ts';
import { postOffice } from '../support/post-office.ts';
import { houseOn } from './channel-house.ts';

const question = decisionKind({
  kind: 'contract.question',
  data: z.object({}),
  answered: async ({ answer }) => say(`You took ${answer}.`),
});

const squeezed = (text) => text.replace(/\s+/g, '');

export function channelContract(title, open) {
  async function start() {
    const [office, desk] = [postOffice(), errands()];
    const house = await houseOn(await open(), { extra: [office.feature, desk.feature, { decisions: [question] }] });
    const askApproval = async () => {
      await desk.call(house, { personId: house.owner.id }, 'post.send', { to: 'ana' });
      return structuredClone(await house.owner.hears('send a letter'));
    };
    return Object.assign(house, { office, askApproval });
  }

  describe(title, () => {
    test('a paired person is answered, once, and a stranger never', async () => {
      const house = await start();
      const { owner, model, driver } = house;
      const stranger = house.stranger();
      for (const text of ['hi', '!help', '!start NOTACODE1234']) await stranger.say(text);
      model.script('Nice to meet you, **Rui**.');
      await owner.say('I am Rui <3 & you?');
      await driver.redeliver();
      await owner.hears('Nice to meet you, Rui.');
      await house.settle();
      expect(model.requests.map(({ last }) => last)).toEqual([expect.stringContaining('I am Rui <3 & you?')]);
      expect(stranger.messages).toEqual([]);
    });

    test('an approval is taken once, and only from the person asked', async () => {
      const house = await start();
      const { owner, office, driver } = house;
      const member = await house.pair({ member: 'Ana' });
      const card = await house.askApproval();
      await member.pick(card, 0);
      await house.settle();
      expect(office.done).toEqual([]);

      await owner.pick(card, 0);
      await owner.pick(card, 0);
      await house.settle();
      expect(office.done).toEqual(['send ana']);
      await driver.until(() => owner.count('✓ Approve once') === 1);
      if (house.channel.edit) expect(owner.messages.find(({ id }) => id === card.id).options ?? []).toEqual([]);
    });

    test('each of twelve long options can be read and taken', async () => {
      const house = await start();
      const { owner, core } = house;
      const options = [...'abcdefghijkl'].map((id) => ({ id, label: `${'A plan with a long name '.repeat(5)}${id}` }));
      const card = { title: 'Plans', lines: ['Which plan?'], options };
      for (const [index, { id }] of options.entries()) {
        const before = owner.messages.length;
        await core.decisions.open(question, { scope: { personId: owner.id, source: 'person' }, data: {}, card });
        await house.idle();
        const parts = owner.messages.slice(before);
        for (const { label } of options)
          expect(squeezed(parts.map(({ text }) => text).join(''))).toContain(squeezed(label));
        await owner.pick(parts.at(-1), index);
        await owner.hears(`You took ${id}.`);
        await house.idle();
      }
    });

    test('a reply of 20,000 characters with code and emoji arrives whole, and pings nobody', async () => {
      const house = await start();
      const { owner, model } = house;
      const prose = Array.from({ length: 330 }, (_, line) => `Line ${line}: ação 👨‍👩‍👧 2 < 3 & 4 > 1 🎉`).join('\n');
      const code = Array.from({ length: 220 }, (_, line) => `if (a < ${line} && b) send("<b>é</b>", 🎉);`).join('\n');
      const pings = '@everyone @here <!channel> <@1234> the end';
      expect(prose.length + code.length).toBeGreaterThan(20_000);
      const before = owner.messages.length;
      model.script(`${prose}\n\n\`\`\`js\n${code}\n\`\`\`\n\n${pings}`);
      await owner.say('Write a lot');
      await owner.hears('the end');
      const parts = owner.messages.slice(before);
      expect(squeezed(parts.map(({ text }) => text).join(''))).toBe(squeezed(prose + code + pings));
      expect(parts.filter((part) => part.pings || !part.text.isWellFormed())).toEqual([]);
    });

    test('a throttled reply waits as long as it is told, and keeps its place', async () => {
      const house = await start();
      const { owner, model, driver, clock } = house;
      const named = (await driver.throttle(5)) !== false;
      const began = clock.now();
      model.script('One.', 'Two.');
      await owner.say('first');
      await owner.say('second');
      await owner.hears('One.');
      if (named) expect(clock.now() - began).toBeGreaterThanOrEqual(5000);
      await owner.hears('Two.');
      expect([owner.count('One.'), owner.count('Two.')]).toEqual([1, 1]);
    });

    test('a followed job is announced once', async () => {
      const { owner, model, driver, settle } = await start();
      model.script({ title: 'Suppliers', parts: [{ title: 'Prices', task: 'Compare' }] }, 'Found.', 'The report.');
      await owner.say(`${driver.mark ?? '/'}jobs Compare suppliers`);
      await owner.pick(await owner.hears('budget'), 0);
      await owner.pick(await owner.hears('Plan: Suppliers'), 1);
      await owner.hears('The report.');
      await settle();
      expect(owner.count('parts done'), 'The start and the end').toBe(2);
    });

    test('a dropped connection comes back, with what was said meanwhile', async () => {
      const house = await start();
      const { owner, model, driver, statuses } = house;
      const before = statuses.length;
      await driver.drop();
      if (driver.losesWhileAway) await house.until(() => statuses.slice(before).some(({ state }) => state === 'up'));
      await owner.say('Still there?');
      await owner.hears('Hello.');
      await house.settle();
      expect(model.requests).toHaveLength(1);
    });

    test('after a kill, the turn under way and what came meanwhile are answered once, and a card still works', async () => {
      const house = await start();
      const { owner, model, driver, office } = house;
      const card = await house.askApproval();
      if (!driver.kinds && !driver.started && !driver.losesWhileAway) {
        await house.stop();
        house.spawn();
      }
      model.script(() => new Promise(() => {}), 'Here I am.', 'Still here.');
      await owner.say('Are you there?');
      await model.until(() => model.requests.length === 1);
      await house.stop();
      if (!driver.losesWhileAway) await owner.say('And now?');
      await house.start();
      if (driver.losesWhileAway) await owner.say('And now?');
      await owner.hears('Here I am.');
      await owner.hears('Still here.');
      await owner.pick(card, 0);
      await house.settle();
      expect(model.requests).toHaveLength(3);
      expect([owner.count('Here I am.'), office.done]).toEqual([1, ['send ana']]);
    });

    test('files and pictures go out, and come in up to a size', async () => {
      const house = await start();
      const { owner, driver, core, events } = house;
      const bytes = Buffer.from(Array.from({ length: 3000 }, (_, index) => index % 256));
      const base64 = bytes.toString('base64');
      const files = [
        { name: 'report.pdf', mime: 'application/pdf', base64 },
        { name: 'chart.png', mime: 'image/png', base64 },
      ];
      await core.conversation.tell({ personId: owner.id }, { lines: ['Both are above.'], files });
      await owner.hears('Both are above.');
      const sent = owner.messages.flatMap(({ file }) => file ?? []);
      expect(sent.map((file) => file.bytes.toString('base64'))).toEqual([base64, base64]);
      expect(sent[0].name).toBe('report.pdf');

      await driver.sendFile(owner.user, { name: 'bill.pdf', mime: 'application/pdf', bytes, caption: 'Read this' });
      const event = await house.until(() => events.find((candidate) => candidate.files?.length));
      expect(event).toMatchObject({ text: 'Read this', files: [{ name: 'bill.pdf', mime: 'application/pdf' }] });
      // The size that a platform states is not trusted.
      await expect(house.channel.download({ ...event.files[0], bytes: 1 }, 2999)).rejects.toBeInstanceOf(Refusal);
      expect((await house.channel.download(event.files[0], 3000)).equals(bytes)).toBe(true);
    });
  });
}
