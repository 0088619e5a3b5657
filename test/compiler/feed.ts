import { call } from '../fakes/model.ts';

export const feedOf = (...titles) =>
  `<rss version="2.0"><channel><title>Gazette</title>${titles
    .map((title, index) => `<item><title>${title}</title><link>https://gazette.example/${900 - index}</link></item>`)
    .join('')}</channel></rss>`;

export const FIRST_DAY = [
  'Ferry returns to service',
  'Library opens late',
  'Otters seen upstream',
  'Council meets again',
];

/** Serves a feed, and gives the request for its headlines, the assistant's answers and a routine that does the same. */
export function headlines(web) {
  web.pages['/feed'] = feedOf(...FIRST_DAY);
  const url = `${web.url}/feed`;
  const items = (...titles) => [{ capability: 'rss.read', result: titles.map((title) => ({ title })) }];
  return {
    request: `every morning at 8 send me the top three headlines from ${url}`,
    read: call('rss_read', { url }),
    message: `Your top 3 headlines:\n${FIRST_DAY.slice(0, 3).join('\n')}`,
    routine: (chosen = 'items.slice(0, params.count)', manifest = {}) => ({
      name: 'Morning headlines',
      description: 'Sends the top headlines.',
      manifest: {
        schedule: '0 8 * * *',
        capabilities: [`rss.read:${web.host}`, 'notify.send'],
        params: [{ name: 'count', label: 'Headlines', type: 'number', default: 3 }],
        ...manifest,
      },
      code: `async function run() {
        const items = await rss.read({ url: '${url}' });
        const titles = ${chosen}.map((item) => item.title);
        if (titles.length > 0) await notify.send({ text: ['Top headlines:', ...titles].join('\\n') });
      }`,
      tests: [{ name: 'empty', responses: items(), expect: [{ capability: 'notify.send', count: 0 }] }],
    }),
    blind: {
      scenarios: [
        {
          name: 'a fourth is left out',
          responses: items('Alpha', 'Beta', 'Gamma', 'Delta'),
          expect: [{ capability: 'notify.send', contains: ['Gamma'], not_contains: ['Delta'] }],
        },
      ],
    },
  };
}
