const words = {
  days: '{title}: {count} days to go.',
  tomorrow: '{title}: tomorrow.',
  today: '{title}: today!',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const count = dates.diffDays(dates.today(), params.date);
  const due = count < 7 || count % 7 === 0 || state.get('date') !== params.date;
  if (count >= 0 && due)
    await notify.send({ text: say(['today', 'tomorrow'][count] ?? 'days', { title: params.title, count }) });
  state.set('date', params.date);
}
