const words = {
  cold: 'Down to {low} °C in {city} at {time}. Cover the plants.',
  mild: 'No frost in {city} tonight: {low} °C at the lowest. From now on I’ll only write when there may be.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { name: city, latitude, longitude } = params.city;
  const { hourly } = await http.getJSON(
    `https://api.open-meteo.com/v1/forecast?latitude=${latitude}&longitude=${longitude}&timezone=auto&forecast_days=2&hourly=temperature_2m`,
  );
  const [today, tomorrow] = [hourly.time[0], hourly.time[hourly.time.length - 1]].map((time) => time.slice(0, 10));
  const [coldest] = hourly.time
    .map((time, index) => ({ time, degrees: hourly.temperature_2m[index] }))
    .filter(({ time, degrees }) => degrees !== null && time >= `${today}T18:00` && time <= `${tomorrow}T09:00`)
    .sort((a, b) => a.degrees - b.degrees);
  const values = { city, low: Math.round(coldest.degrees), time: coldest.time.slice(11) };
  if (coldest.degrees <= params.below) await notify.send({ text: say('cold', values) });
  else if (!state.get('started')) await notify.send({ text: say('mild', values) });
  state.set('started', true);
}
