const words = {
  fresh: '{who} wrote: {subject}',
  latest: 'The latest from {who}: {subject}',
  none: 'Nothing from {who} lately. I’ll tell you when they write.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const describe =
  (key) =>
  ({ from, from_name, subject, snippet }) =>
    `${say(key, { who: from_name || from, subject })}\n${snippet}`.trim();

async function run() {
  if (event.items.length > 0) return notify.send({ text: event.items.map(describe('fresh')).join('\n\n') });
  // Run by hand, it has no new mail and shows the latest.
  const [latest] = await gmail.search({ query: `from:${params.sender}`, days: 30, max: 1 });
  await notify.send({ text: latest ? describe('latest')(latest) : say('none', { who: params.sender }) });
}
