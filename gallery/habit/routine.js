const words = {
  yes: 'Yes',
  no: 'No',
  count: 'Noted. Yes on {count} of the last 7 days.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  if (!event.answer) return ask.owner({ question: params.question, options: [words.yes, words.no], key: 'habit' });
  // An answer counts for the day of its question, even when it comes after midnight.
  const day = dates.format(event.answer.asked, 'yyyy-MM-dd');
  const days = (state.get('days') ?? []).filter((other) => other !== day && dates.diffDays(other, day) < 7);
  if (event.answer.index === 0) days.push(day);
  state.set('days', days);
  await notify.send({ text: say('count', { count: days.length }) });
}
