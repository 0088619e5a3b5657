import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTICE, startStudio } from './support.ts';

/** Reads "little" text as LinkedIn does: a reserved character that is not escaped ends the post. */
const shown = (commentary) => /^(?:\\.|[^\\|{}@[\]()<>#*_~])*/s.exec(commentary)[0].replace(/\\(.)/gs, '$1');

async function start(changes) {
  const house = await startStudio(changes);
  const linkedin = { posts: [], answer: undefined };
  house.web.pages['/rest/posts'] = async (request) => {
    linkedin.posts.push({ headers: Object.fromEntries(request.headers), ...(await request.json()) });
    const headers = { 'x-restli-id': `urn:li:share:${linkedin.posts.length}` };
    return linkedin.answer ?? new Response(null, { status: 201, headers });
  };
  const organization = 'https://www.linkedin.com/company/4242/admin/dashboard/';
  await house.connect('linkedin', { token: 'secret', organization, api_root: house.web.url });
  return Object.assign(house, { linkedin });
}

test('a post is sent as its card showed it, disclosure included', async () => {
  const house = await start();
  const { linkedin, owner } = house;
  const text = 'Rye (new!) @home #bread <b>_now_</b> C:\\oven';
  const card = await house.has('linkedin_post', { text });
  expect(card).toContain(text);
  expect(card).toContain(NOTICE);
  await house.edit(({ file }) => Object.assign(file, { disclosure: 'Reworded since.' }));
  await house.restart();
  expect(linkedin.posts).toEqual([]);

  expect(await owner.tap('Approve once')).toContain('urn:li:share:1');
  expect(linkedin.posts).toMatchObject([
    {
      author: 'urn:li:organization:4242',
      lifecycleState: 'PUBLISHED',
      headers: { authorization: 'Bearer secret', 'linkedin-version': '202609', 'x-restli-protocol-version': '2.0.0' },
    },
  ]);
  expect(shown(linkedin.posts[0].commentary)).toBe(`${text}\n\n${NOTICE}`);
});

test('whatever is written, the post ends with the whole disclosure', async () => {
  const disclosure = 'Written by agents (AI) #robots';
  const house = await start({ disclosure });
  const scope = await house.scopeOf('ana');
  const unit = fc.constantFrom(...'\\|{}@[]()<>#*_~a \n\0', disclosure);
  const property = fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (text) => {
    const request = { key: 'post', action: 'linkedin.post', args: { text }, confirmed: true };
    await house.desk.run(house, scope, (run) => run.core.gate.call(run, request));
    const post = shown(house.linkedin.posts.pop().commentary);
    expect(post.endsWith(disclosure)).toBe(true);
    expect(post.startsWith(text.replaceAll('\0', '').trim())).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test.each(['\u200b', '\u3164', '.'])(
  'a disclosure that says nothing gives way to the usual one: %j',
  async (disclosure) => {
    const house = await start({ disclosure });
    expect(await house.has('linkedin_post', { text: 'Rye' })).toContain(NOTICE);
  },
);

test('a post that leaves no room for the disclosure is refused before anyone is asked', async () => {
  const house = await start();
  expect(await house.has('linkedin_post', { text: 'a'.repeat(3000) })).toContain('Shorten it by 27 characters');
  expect(await house.core.decisions.query()).toEqual([]);
});

test('a post of unknown fate is put to the person, and not sent again', async () => {
  const house = await start();
  house.linkedin.answer = 'drop';
  await house.has('linkedin_post', { text: 'Rye is back' });
  expect(await house.owner.tap('Approve once')).toContain('Rye is back');
  await house.restart();
  await house.pass(86_400_000);
  await house.owner.tap(/happened|went through/i);
  expect(house.linkedin.posts).toHaveLength(1);
});

test('a post to publish by hand brings its file, and the disclosure as the CEO worded it', async () => {
  const house = await start();
  const { owner } = house;
  await house.change('company', { id: String(house.companyId), set: { disclosure: 'By our robots.' } });
  const args = { where: 'Instagram', text: '*Rye* <i>is</i> back', media: await house.film({}, Buffer.from('film')) };
  expect(await house.act('ana', 'publish.assisted', args)).toEqual({ ok: true });
  const [file, heading, post] = owner.messages.slice(-3);
  expect(file.file).toMatchObject({ name: 'Rye.mp4', bytes: Buffer.from('film') });
  expect(heading.text).toContain('Couriers has a post ready for Instagram');
  expect(post.text).toBe('*Rye* <i>is</i> back\n\nBy our robots.');

  const failing = { ...args, media: await house.film({ captions: false }) };
  expect(await house.act('ana', 'publish.assisted', failing)).toContain('failed its checks');
  await house.change('company', { id: String(house.companyId), set: { disclosure: null } });
  await house.act('ana', 'publish.assisted', { where: 'TikTok', text: 'Hi' });
  expect(owner.last.text).toBe(`Hi\n\n${NOTICE}`);
});
