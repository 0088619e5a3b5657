import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { sandbox } from '../../bot/wiring/sandbox.ts';
import { MACHINE, MINUTE, personHolder } from '../../domain/core/index.ts';
import { readShelf } from '../../domain/gallery/shelf.ts';
import { checkRoutine, engineOf, readRoutines } from '../../domain/script/index.ts';
import { serve } from '../fakes/server.ts';
import { change } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';

const NO_MODEL = { RETINUE_MODEL: undefined };
const feed = (...titles) =>
  `<rss version="2.0"><channel><title>News</title>${titles.map((title) => `<item><title>${title}</title><link>https://news.example/${title}</link></item>`).join('')}</channel></rss>`;

async function open(person, name) {
  await person.say(`/gallery ${name}`);
  return person.tap(name);
}

test('the built program passes all of the gallery, which has at least 20 routines', () => {
  const printed = execFileSync('node', ['dist/retinue.js', 'routines', 'test', 'gallery', '--json'], {
    encoding: 'utf8',
  });
  const { ok, routines } = JSON.parse(printed);
  expect(ok).toBe(true);
  expect(routines.length).toBeGreaterThanOrEqual(20);
}, 60_000);

test('each routine passes its tests in every language, and its English is that of the catalogue', async () => {
  const { core } = await startHouse();
  const meaning = ({ routine: { code, ...rest } }) => ({ ...rest, words: { ...runInNewContext(`${code}; words`) } });
  const english = await readShelf(core, MACHINE, 'gallery');
  expect(english.map(meaning)).toEqual((await readRoutines('gallery')).map(meaning));
  for (const language of core.translator.languages.filter((other) => other !== 'en'))
    for (const [index, { id, routine }] of (await readShelf(core, { ...MACHINE, language }, 'gallery')).entries()) {
      expect(routine.description).not.toBe(english[index].routine.description);
      const { problems } = await checkRoutine(engineOf(sandbox, core), routine);
      expect(
        problems.map((problem) => core.english(problem)),
        `${id} in ${language}`,
      ).toEqual([]);
    }
}, 60_000);

test('with no model, a newcomer goes from the welcome to a forecast for a city by its name', async () => {
  const places = { Porto: [41.15, -8.61], Braga: [41.55, -8.42] };
  const geocoder = await serve((request) => {
    const name = new URL(request.url).searchParams.get('name');
    return places[name] ? { results: [{ name, latitude: places[name][0], longitude: places[name][1] }] } : {};
  });
  const house = await startHouse({
    env: { ...NO_MODEL, RETINUE_GEOCODER_URL: geocoder.url, RETINUE_ALLOW_HOSTS: geocoder.host },
  });
  const { owner, core } = house;
  const urls = [];
  const daily = {
    weather_code: [61],
    temperature_2m_min: [11],
    temperature_2m_max: [16],
    precipitation_probability_max: [80],
  };
  const handler = core.registry.handler.bind(core.registry);
  core.registry.handler = (name) =>
    name === 'http.getJSON' ? { ...handler(name), perform: async (url) => urls.push(url) && { daily } } : handler(name);

  expect(await owner.tap('Ready-made routines')).not.toContain('needs');
  expect(await owner.tap('Morning weather')).toContain('It may: read api.open-meteo.com and');
  await owner.tap('Add it');
  expect(await owner.say('Atlantis')).toContain('Atlantis');
  expect(await owner.say('Porto')).toContain('Next run: Tue 5 Jan, 07:00');
  expect(await owner.tap('Run now')).toBe('Porto today: rain, 11 to 16 °C. Chance of rain: 80%.');
  expect(urls[0]).toContain('latitude=41.15&longitude=-8.61');

  for (const [city, outcome] of [
    ['Porto', 'You had this one already'],
    ['Braga', '“Morning weather: Braga”'],
  ]) {
    await open(owner, 'Morning weather');
    await owner.tap('Add it');
    expect(await owner.say(city)).toContain(outcome);
  }
  expect(house.model.requests).toEqual([]);
  geocoder.close();
});

test('the host of an address becomes the only one that the routine may read', async () => {
  const house = await startHouse({ env: NO_MODEL });
  const { owner, web } = house;
  web.pages['/feed'] = feed('First');
  expect(await open(owner, 'New in a feed')).toContain('the site that you choose');
  await owner.tap('Add it');
  for (const typed of ['the news', 'ftp://news.example/feed', 'news'])
    expect(await owner.say(typed)).toContain('not a web address');
  expect(await owner.say(` <${web.url}/feed> `)).toContain(`it will read feeds on ${web.host}, and run`);
  expect(await owner.tap('Run now')).toContain('The latest in your feed:\n\nFirst');
  web.pages['/feed'] = feed('Second', 'First');
  await house.pass(30 * MINUTE);
  expect(owner.news()).toBe('New in your feed:\n\nSecond\nhttps://news.example/Second');

  await house.core.db.knex('routines').update({ slug: 'morning' });
  expect(await change(house, 'address', 'https://other.example/feed')).toContain(`may only read ${web.host}`);
  expect(await change(house, 'address', `${web.url}/other`)).not.toContain('may only read');
});

test('options are picked or typed, and a half-filled form survives a restart', async () => {
  const house = await startHouse({ env: NO_MODEL });
  await open(house.owner, 'Exchange rate');
  await house.owner.tap('Add it');
  await house.owner.tap('EUR');
  await house.restart();
  expect(await house.owner.say('doubloons')).toContain('doubloons');
  expect(await house.owner.say('zar')).toContain('passed');
  const { definition, state } = await house.core.db.table('routines').first();
  expect([state, ...definition.manifest.params.slice(0, 2).map((param) => param.default)]).toEqual([
    'active',
    'EUR',
    'ZAR',
  ]);
});

test('a routine speaks the language of whoever adds it', async () => {
  const { owner, core } = await startHouse({ env: NO_MODEL });
  await core.people.change(owner.id, { language: 'pt' });
  await owner.say('/routines');
  await owner.tap('Rotinas prontas');
  await owner.tap('Hábito diário');
  expect(await owner.tap('Adicionar')).toContain('A pergunta');
  await owner.say('Você leu hoje?');
  expect(await owner.tap(owner.buttons[0])).toContain('Você leu hoje?');
  expect(await owner.tap('Sim')).toContain('Anotado. Sim em 1 dos últimos 7 dias.');
});

test('one that needs a missing account or model says which, and is not added', async () => {
  const { owner, core } = await startHouse({ env: NO_MODEL });
  expect(await open(owner, 'Email from someone important')).toContain('It needs your mail account.');
  expect(await owner.tap('Add it')).toContain('It needs your mail account.');
  expect(await owner.tap('Connect mail')).toMatch(/^http:\S+$/m);
  await core.vault.set(personHolder(owner.id), 'mail', {});
  expect(await owner.tap('Add it')).toContain('Their email address');
  await open(owner, 'Mail that waits');
  expect(await owner.tap('Add it')).toContain('It needs a model');
  expect(await core.db.table('routines')).toEqual([]);
});

test('the built program adds a routine with no model, and reads a real page with it', async () => {
  const { owner, web } = await startProgram({ env: NO_MODEL });
  const offer = JSON.stringify({ '@type': 'Product', offers: { price: '49.90', priceCurrency: 'USD' } });
  const html = `<title>Kettle</title><script type="application/ld+json">${offer}</script><p>Delivery: $5.00</p>`;
  web.pages['/kettle'] = () => new Response(html, { headers: { 'content-type': 'text/html' } });
  await owner.tap('Ready-made routines');
  await owner.hears('Price of a product');
  await owner.tap('Price of a product');
  await owner.hears('It may');
  await owner.tap('Add it');
  await owner.hears('Paste its address');
  await owner.say(`${web.url}/kettle`);
  await owner.hears('It’s on.');
  await owner.tap('Run now');
  expect((await owner.hears('costs')).text).toContain('Kettle costs $49.90.');
});
