import { expect, test } from 'vitest';
import { startHouse } from '../support/house.ts';
import { urlIn } from './browser.ts';
import { onDisk } from './support.ts';

/** Made here, so that no scanner takes this file for a leak. */
const filler = (length) => 'aB3xK9'.repeat(length).slice(0, length);

const KEYS = [
  `sk-ant-api03-${filler(90)}`,
  `sk-proj-${filler(8)}_${filler(8)}-${filler(40)}`,
  `sk-${filler(48)}`,
  `xai-${filler(80)}`,
  `ghp_${filler(36)}`,
  `github_pat_${filler(22)}_${filler(59)}`,
  `xoxb-1234567890-${filler(24)}`,
  `xapp-1-${filler(40)}`,
  `sk_live_${filler(24)}`,
  `1234567890:AA${filler(33)}`,
  `M${filler(25)}.${filler(6)}.${filler(38)}`,
  `AIza${filler(35)}`,
  `eyJ${filler(33)}.eyJ${filler(60)}.${filler(43)}`,
  `https://hooks.slack.com/services/T01/B01/${filler(24)}`,
  `-----BEGIN OPENSSH PRIVATE KEY-----\n${filler(70)}`,
];

const ORDINARY = [
  'Is sk-learn good for task-based-recommendations2024?',
  'What is my API key for? My token expired and I forgot the password.',
  'Read https://example.com/news/sk-telecom-semiconductorsupply-2027',
  `Open https://docs.google.com/spreadsheets/d/1${filler(43)}/edit#gid=0`,
  `https://maps.example/embed?key=AIza${filler(35)}&q=Porto`,
  'Commit 9fceb02d0ae598e95dc970b74767f19372d61af8, order 123e4567-e89b-12d3-a456-426614174000',
  'My code was ABCDEFGH2345, IBAN PT50000201231234567890154',
  'Call MyVeryLongServiceFactoryBean.create.with_a_rather_long_method_name at 10:30',
];

test('a pasted key is neither stored nor sent to a model, and the reply offers the link', async () => {
  const { owner, model, home } = await startHouse();
  for (const key of KEYS) {
    for (const message of [key, `here: "${key}", thanks`, `/remember TOKEN=${key}`]) {
      expect(await owner.say(message), message).toContain('looks like a key');
    }
    expect(onDisk(home, key.slice(-30)), key).toBe(false);
  }
  expect(urlIn(await owner.tap('Get the link'))).toContain('/signin/');
  expect(model.requests).toEqual([]);
});

test('ordinary messages, addresses and pairing codes go through', async () => {
  const house = await startHouse();
  for (const message of ORDINARY) expect(await house.owner.say(message), message).toBe('Hello.');
  expect((await house.pair({ guest: 'Rui' })).last.text).toContain('Retinue');
});
