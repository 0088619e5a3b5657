const words = {
  fresh: 'New in your feed:',
  latest: 'The latest in your feed:',
  more: 'And {count} more.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const MOST = 10;

async function run() {
  const wanted = params.only
    .split(',')
    .map((word) => word.trim().toLowerCase())
    .filter(Boolean);
  const matches = ({ title, summary }) =>
    wanted.length === 0 || wanted.some((word) => `${title} ${summary}`.toLowerCase().includes(word));
  // Run by hand, it has no new items and shows the latest.
  const fresh = event.items.length > 0;
  const items = fresh ? event.items.filter(matches) : (await rss.read({ url: params.url })).filter(matches).slice(0, 3);
  if (items.length === 0) return;
  const lines = [
    fresh ? words.fresh : words.latest,
    ...items.slice(0, MOST).map(({ title, link }) => `${title}\n${link}`),
  ];
  if (items.length > MOST) lines.push(say('more', { count: items.length - MOST }));
  await notify.send({ text: lines.join('\n\n') });
}
