const words = {
  archived: 'Newsletters archived: {count}. /activity can undo it.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const days = Math.max(1, Math.round(params.days));
  const found = await gmail.search({ query: `in:inbox older_than:${days}d`, max: 200 });
  const old = found.filter(
    ({ can_unsubscribe, replied, labels, date }) =>
      can_unsubscribe && !replied && !labels.includes('STARRED') && dates.diffDays(date, now()) >= days,
  );
  for (const { id } of old) await gmail.archive({ id });
  if (old.length > 0) await notify.send({ text: say('archived', { count: old.length }) });
}
