const words = {
  unread: 'Unread since yesterday:',
  more: 'And {count} more.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const MOST = 15;

async function run() {
  const found = await gmail.search({ query: 'in:inbox', unread: true, days: 1, max: 200 });
  const unread = found.filter((message) => params.lists || !message.can_unsubscribe);
  if (unread.length === 0) return;
  const lines = unread.slice(0, MOST).map(({ from, from_name, subject }) => `• ${from_name || from}: ${subject}`);
  if (unread.length > MOST) lines.push(say('more', { count: unread.length - MOST }));
  await notify.send({ text: [words.unread, ...lines].join('\n') });
}
