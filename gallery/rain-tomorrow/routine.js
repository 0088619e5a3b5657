const words = {
  wet: 'Rain in {city} tomorrow from {time}, with up to a {chance}% chance.',
  dry: 'Tomorrow looks dry in {city}. From now on I’ll only write when rain is likely.',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

async function run() {
  const { name: city, latitude, longitude } = params.city;
  const { hourly } = await http.getJSON(
    `https://api.open-meteo.com/v1/forecast?latitude=${latitude}&longitude=${longitude}&timezone=auto&forecast_days=2&hourly=precipitation_probability`,
  );
  const tomorrow = hourly.time[hourly.time.length - 1].slice(0, 10);
  const wet = hourly.time
    .map((time, index) => ({ time, chance: hourly.precipitation_probability[index] }))
    .filter(({ time, chance }) => time.startsWith(tomorrow) && chance >= params.chance);
  if (wet.length > 0) {
    const chance = Math.max(...wet.map((hour) => hour.chance));
    await notify.send({ text: say('wet', { city, time: wet[0].time.slice(11), chance }) });
  } else if (!state.get('started')) await notify.send({ text: say('dry', { city }) });
  state.set('started', true);
}
