const words = {
  today: 'Today:',
  whole: 'All day',
  free: 'Nothing in your calendar today.',
};

async function run() {
  const from = dates.today();
  const events = await calendar.events({ from, to: dates.startOfDay(from, 1) });
  const timed = ({ start }) => start.length > 10 && !dates.isBefore(start, from);
  const line = (time, { title, location }) => `• ${time} ${title}${location ? ` (${location})` : ''}`;
  const lines = [
    ...events.filter((each) => !timed(each)).map((each) => line(`${words.whole}:`, each)),
    ...events
      .filter(timed)
      .sort((a, b) => new Date(a.start) - new Date(b.start))
      .map((each) => line(dates.format(each.start, 'HH:mm'), each)),
  ];
  if (lines.length > 0) await notify.send({ text: [words.today, ...lines].join('\n') });
  else if (params.empty) await notify.send({ text: words.free });
}
