const words = {
  fine: '{name} is working normally.',
  trouble: '{name} reports: {what}',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const [site] = /^https?:\/\/[^/?#]+/i.exec(params.url);
  const { page, status } = await http.getJSON(`${site}/api/v2/status.json`);
  if (status.indicator === state.get('indicator')) return;
  const text = say(status.indicator === 'none' ? 'fine' : 'trouble', { name: page.name, what: status.description });
  await notify.send({ text: `${text}\n${site}` });
  state.set('indicator', status.indicator);
}
