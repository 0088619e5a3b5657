const words = {
  clash: '{time}: “{first}” overlaps “{second}”.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const found = await calendar.events({ from: now(), to: dates.addDays(now(), params.days) });
  const events = found.filter(({ start }) => start.length > 10).sort((a, b) => new Date(a.start) - new Date(b.start));
  const clashes = events.flatMap((first, index) =>
    events
      .slice(index + 1)
      .filter((second) => dates.isBefore(second.start, first.end) && second.title !== first.title)
      .map((second) =>
        say('clash', { time: dates.format(second.start, 'EEE d MMM HH:mm'), first: first.title, second: second.title }),
      ),
  );
  const told = state.get('told') ?? [];
  const fresh = clashes.filter((clash) => !told.includes(clash));
  if (fresh.length > 0) await notify.send({ text: fresh.join('\n') });
  state.set('told', clashes.slice(0, 200));
}
