const words = {
  there: '“{phrase}” is on the page.',
  absent: '“{phrase}” is not on the page. I’ll tell you when it is.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').toLowerCase();

async function run() {
  const { url, phrase } = params;
  const { text } = await web.read({ url });
  // An empty page is a failed read, not a change.
  if (!text.trim()) return;
  const [search, found] = [`${url} ${plain(phrase)}`, plain(text).includes(plain(phrase))];
  const last = state.get('last');
  if (last?.search === search && last.found === found) return;
  await notify.send({ text: `${say(found ? 'there' : 'absent', { phrase })}\n${url}` });
  state.set('last', { search, found });
}
