import { describe, expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';

const served = (body, type) => () => new Response(body, { headers: { 'content-type': type } });

/** Has the assistant read `page` with `tool`, and returns what the model was told: the result, or the error's text. */
async function read(tool, page, args = {}) {
  const { owner, model, web } = await startHouse();
  web.pages['/news/page'] = page;
  model.script(call(tool, { url: `${web.url}/news/page`, ...args }), 'Read.');
  await owner.say(`Read ${web.url}`);
  const told = model.requests[1].last.replaceAll(web.host, 'site');
  return told.startsWith('<data>') ? JSON.parse(told.slice('<data>'.length, -'</data>'.length)) : told;
}

test('a host that the person never named is asked about once, and a no keeps it unvisited', async () => {
  const { owner, model, web } = await startHouse();
  web.pages['/rain'] = { rain: true };
  const look = call('http_getJSON', { url: `${web.url}/rain?city=Porto` });
  model.script(look, 'I may not.');
  expect(await owner.say('Will it rain?')).toContain(`wants to read ${web.host}\n${web.url}/rain?city=Porto`);
  await owner.tap('Deny');
  expect(web.requests).toEqual([]);

  model.script(look, 'Yes.', look, 'Still yes.');
  await owner.say('Please look');
  expect(await owner.tap('Approve once')).toBe('Yes.');
  expect(model.requests.at(-1).last).toBe('<data>{"rain":true}</data>');
  expect(await owner.say('And now?')).toBe('Still yes.');
  expect(web.requests).toHaveLength(2);
});

test('naming a private host does not open it', async () => {
  const { owner, model, web } = await startHouse({ env: { RETINUE_ALLOW_HOSTS: '' } });
  model.script(call('web_read', { url: web.url }), 'I cannot.');
  await owner.say(`Read ${web.url}`);
  expect(model.requests[1].last).toMatch(/private address.*RETINUE_ALLOW_HOSTS/);
  expect(web.requests).toEqual([]);
});

describe('a POST', () => {
  async function post(answer) {
    const house = await startHouse();
    const { owner, model, web } = house;
    web.pages['/orders'] = answer;
    model.script(call('http_postJSON', { url: `${web.url}/orders`, body: { item: 'tea' } }), 'Ready.');
    expect(await owner.say('Order tea')).toMatch(/send data to.*\/orders.*item: tea/s);
    expect(web.requests).toEqual([]);
    return Object.assign(house, { outcome: await owner.tap('Do it once') });
  }

  test('is shown first, then sent as shown', async () => {
    const { outcome, web } = await post({ id: 1 });
    expect(outcome).toBe('Done.');
    expect(web.requests).toEqual([{ method: 'POST', path: '/orders', body: '{"item":"tea"}' }]);
  });

  test('that is refused is not called done', async () => {
    expect((await post(() => new Response('No', { status: 422 }))).outcome).toContain('refused the request (422)');
  });

  test('whose answer never comes is put to the person, and not repeated', async () => {
    const house = await post(() => 'drop');
    expect(house.outcome).toContain('I can’t tell whether');
    await house.restart();
    await house.pass(3_600_000);
    expect(await house.owner.tap('It went through')).toBe('Done.');
    expect(house.web.requests).toHaveLength(1);
  });
});

describe('a feed', () => {
  const rss = (items, prolog = '') =>
    `${prolog}<rss version="2.0"><channel><title>News</title>${items}</channel></rss>`;
  const dated = (date) => `<item><title>${date}</title><pubDate>${date}</pubDate></item>`;
  const item = {
    title: 'Tea & <b>',
    link: 'http://site/tea',
    published: '2027-01-03T09:00:00Z',
    summary: 'Hot. Strong.',
  };

  test.each([
    [
      'RSS',
      rss(`<item><title>Tea &amp; &lt;b></title><link>/tea</link><pubDate>Sun, 03 Jan 2027 10:00:00 +0100</pubDate>
        <description><![CDATA[<p>Hot.</p><script>x()</script><p>Strong.</p>]]></description></item>`),
    ],
    [
      'Atom',
      `<feed xmlns="http://www.w3.org/2005/Atom"><title>News</title><entry><title>Tea &amp; &lt;b></title>
        <link rel="edit" href="/edit"/><link href="/tea"/><updated>2027-01-03T09:00:00Z</updated>
        <content type="html">Hot.&lt;br>Strong.</content></entry></feed>`,
    ],
    [
      'JSON Feed',
      JSON.stringify({
        version: 'https://jsonfeed.org/version/1.1',
        title: 'News',
        items: [{ id: 1, title: item.title, url: '/tea', date_published: item.published, content_text: item.summary }],
      }),
    ],
  ])('in %s gives plain items', async (_format, feed) => {
    expect(await read('rss_read', `\uFEFF\n${feed}`)).toEqual([item]);
  });

  test('comes newest first however its dates are spelled, and an ambiguous date is left empty', async () => {
    const dates = [
      '01/02/2027',
      '1\u00A0Jul\u00A02026 08:00',
      '2026-07-03 08:00:00',
      'Thu, 02 Jul 2026 08:00:00 EDT',
      'soon',
    ];
    const items = await read('rss_read', rss(dates.map(dated).join('')), { max: 4 });
    expect(items.map(({ published, title }) => published || title)).toEqual([
      '2026-07-03T08:00:00Z',
      '2026-07-02T12:00:00Z',
      '2026-07-01T08:00:00Z',
      '01/02/2027',
    ]);
  });

  test.each([
    ['<?xml version="1.0" encoding="ISO-8859-1"?>', 'application/xml'],
    ['', 'text/xml; charset=iso-8859-1'],
  ])('is read in the character set that it declares: %s %s', async (prolog, type) => {
    const bytes = Buffer.from(rss('<item><title>Eleição</title></item>', prolog), 'latin1');
    expect(await read('rss_read', served(bytes, type))).toMatchObject([{ title: 'Eleição' }]);
  });

  test('that is cut short is an error rather than fewer items, and a page names its feed', async () => {
    expect(await read('rss_read', rss(dated('a') + dated('b')).slice(0, -30))).toContain('not a whole RSS');
    const page = '<html><head><link rel="alternate" type="application/rss+xml" href="/rss"></head></html>';
    expect(await read('rss_read', page)).toContain('Use its feed: http://site/rss');
  });
});

describe('a page', () => {
  test('gives its words, structured data and links', async () => {
    const html = `<!doctype html><html><head><title> Kettle &amp; co </title><meta name="Description" content="A kettle">
      <script type="application/ld+json">{"@graph": [{"@type": "Product", "name": "Kettle"}]}</script>
      <script type="application/ld+json">{broken</script><style>p {}</style></head>
      <body><h1>Kettle</h1><table><tr><td>Price</td><td>€ 1<b>9</b></td></tr></table>
      <a href="more">More</a> <a href="javascript:buy()">Buy</a> <a href="#top">Top</a></body></html>`;
    expect(await read('web_read', served(html, 'text/html'))).toEqual({
      url: 'http://site/news/page',
      title: 'Kettle & co',
      description: 'A kettle',
      text: 'Kettle\nPrice € 19\nMore Buy Top',
      truncated: false,
      data: [{ '@type': 'Product', name: 'Kettle' }],
      links: [{ text: 'More', url: 'http://site/news/more' }],
    });
  });

  test('that is too long keeps its article rather than its menus', async () => {
    const story = '<p>The river rose overnight, and the town, which had been warned, stayed dry.</p>'.repeat(20);
    const html = `<html><body><nav class="menu">${'<li>Another section</li>'.repeat(2000)}</nav><article>${story}</article></body></html>`;
    const { text, truncated } = await read('web_read', served(html, 'text/html'));
    expect(text).toMatch(/^(The river rose.*\n?){20}$/);
    expect(truncated).toBe(true);
  });

  test('with thousands of unclosed tags is still read', async () => {
    const html = `<html><body>${'<div><a href="/a">Some words. '.repeat(5000)}`;
    expect((await read('web_read', served(html, 'text/html'))).text).toMatch(/^Some words.\nSome words./);
  });

  test('that is a file says so', async () => {
    expect(await read('web_read', served('%PDF', 'application/pdf'))).toContain('a file (application/pdf)');
  });
});

test('the built program loads its readers when a chat first needs them', async () => {
  const { owner, model, web } = await startProgram();
  web.pages['/feed'] = '<rss version="2.0"><channel><item><title>Tea &amp;amp; cake</title></item></channel></rss>';
  web.pages['/page'] = served('<title>Kettles</title>', 'text/html');
  model.script([call('rss_read', { url: `${web.url}/feed` }), call('web_read', { url: `${web.url}/page` })], 'Read.');
  await owner.say(`Read ${web.url}`);
  await owner.hears('Read.');
  expect(model.requests[1].text).toMatch(/Tea & cake.*Kettles/);
});
