const words = {
  quake: 'Magnitude {mag}, {place}, {time}',
  calm: 'No such earthquake near {city} in the last two days. I’ll write when there is one.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { name: city, latitude, longitude } = params.city;
  const since = new Date(dates.addDays(now(), -2)).toISOString().slice(0, 19);
  const { features } = await http.getJSON(
    `https://earthquake.usgs.gov/fdsnws/event/1/query?format=geojson&latitude=${latitude}&longitude=${longitude}` +
      `&maxradiuskm=${params.radius}&minmagnitude=${params.magnitude}&starttime=${since}&limit=20`,
  );
  const seen = state.get('seen');
  const lines = features
    .filter(({ id }) => !seen?.includes(id))
    .map(
      ({ properties: { mag, place, time, url } }) =>
        `${say('quake', { mag, place: place ?? city, time: dates.format(new Date(time).toISOString(), 'd MMM HH:mm') })}\n${url}`,
    );
  if (lines.length > 0) await notify.send({ text: lines.join('\n\n') });
  else if (!seen) await notify.send({ text: say('calm', { city }) });
  state.set(
    'seen',
    features.map(({ id }) => id),
  );
}
