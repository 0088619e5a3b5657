const words = {
  today: '{city} today: {sky}, {low} to {high} {unit}.',
  chance: 'Chance of rain: {chance}%.',
  clear: 'clear',
  partly: 'partly cloudy',
  cloudy: 'cloudy',
  fog: 'fog',
  rain: 'rain',
  snow: 'snow',
  storm: 'thunderstorms',
};
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// The highest WMO weather code of each kind of sky.
const SKIES = [
  [1, 'clear'],
  [2, 'partly'],
  [3, 'cloudy'],
  [48, 'fog'],
  [67, 'rain'],
  [77, 'snow'],
  [82, 'rain'],
  [86, 'snow'],
  [99, 'storm'],
];

async function run() {
  const { name: city, latitude, longitude } = params.city;
  const { unit } = params;
  const { daily } = await http.getJSON(
    `https://api.open-meteo.com/v1/forecast?latitude=${latitude}&longitude=${longitude}&timezone=auto&forecast_days=1` +
      '&daily=weather_code,temperature_2m_min,temperature_2m_max,precipitation_probability_max' +
      `&temperature_unit=${unit === '°F' ? 'fahrenheit' : 'celsius'}`,
  );
  const sky = words[SKIES.find(([highest]) => daily.weather_code[0] <= highest)[1]];
  const [low, high] = [daily.temperature_2m_min[0], daily.temperature_2m_max[0]].map(Math.round);
  const chance = daily.precipitation_probability_max[0];
  const today = say('today', { city, sky, low, high, unit });
  await notify.send({ text: chance === null ? today : `${today} ${say('chance', { chance })}` });
}
