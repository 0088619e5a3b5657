const words = {
  due: 'To do today:',
  more: 'And {count} more.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const tasks = (await todoist.tasks({ filter: params.filter })).sort((a, b) => b.priority - a.priority);
  if (tasks.length === 0) return;
  const lines = tasks.slice(0, params.count).map(({ content }) => `• ${content}`);
  if (tasks.length > lines.length) lines.push(say('more', { count: tasks.length - lines.length }));
  await notify.send({ text: [words.due, ...lines].join('\n') });
}
