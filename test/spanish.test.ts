import { expect, test } from 'vitest';
import { loadCompany } from '../domain/companies/index.ts';
import { HOUR } from '../domain/core/index.ts';
import { add } from './routines/support.ts';
import { startHouse } from './support/house.ts';
import { startProgram } from './support/program.ts';

/** It is Monday 4 January 2027 there, at 08:00. */
const SPAIN = { env: { LANG: 'es_ES.UTF-8', TZ: 'Europe/Madrid', RETINUE_MODEL: undefined } };

test('the built program on a Spanish machine welcomes in Spanish', async () => {
  const { owner } = await startProgram(SPAIN);
  expect(owner.messages[0].text).toContain('Hola, soy Retinue. Tu zona horaria es Europe/Madrid y escribo en español');
});

test('/remind reads times as they are said in Spanish', async () => {
  const { owner } = await startHouse(SPAIN);
  const cases = [
    ['en 30 minutos revisar el horno', 'lun 4 ene, 08:30', 'revisar el horno'],
    ['dentro de 2 horas salir', 'lun 4 ene, 10:00'],
    ['en una hora y media salir', 'lun 4 ene, 09:30'],
    ['en un cuarto de hora salir', 'lun 4 ene, 08:15'],
    ['mañana a las 9 llamar a Ana', 'mar 5 ene, 09:00', 'llamar a Ana'],
    ['MANANA A LAS 9 salir', 'mar 5 ene, 09:00'],
    ['mañana salir', 'mar 5 ene, 09:00'],
    ['por la mañana salir', 'lun 4 ene, 09:00'],
    ['esta mañana salir', 'lun 4 ene, 09:00'],
    ['a las 10 de la mañana salir', 'lun 4 ene, 10:00'],
    ['mañana por la mañana salir', 'mar 5 ene, 09:00'],
    ['mañana por la tarde salir', 'mar 5 ene, 15:00'],
    ['mañana a las 5 de la mañana salir', 'mar 5 ene, 05:00'],
    ['el viernes por la mañana salir', 'vie 8 ene, 09:00'],
    ['pasado mañana al mediodía salir', 'mié 6 ene, 12:00'],
    ['esta noche a las 11 salir', 'lun 4 ene, 23:00'],
    ['el lunes a las 18:30 salir', 'lun 4 ene, 18:30'],
    ['el próximo lunes a las 18:30 salir', 'lun 11 ene, 18:30'],
    ['la semana que viene salir', 'lun 11 ene, 09:00'],
    ['el 5 de marzo a las 10 salir', 'vie 5 mar, 10:00'],
    ['el día 5 de septiembre de 2028 salir', 'mar 5 sept 2028, 09:00'],
    ['el 5 de marzo del 2028 salir', 'dom 5 mar 2028, 09:00'],
    ['el 5 de setiembre salir', 'dom 5 sept, 09:00'],
    ['el 5 de sep salir', 'dom 5 sept, 09:00'],
    ['el 5 de sept salir', 'dom 5 sept, 09:00'],
    ['el viernes 15 salir', 'vie 15 ene, 09:00'],
    ['el viernes 5 a las 10 salir', 'vie 5 feb, 10:00'],
    ['el viernes 3 pastillas', 'vie 8 ene, 09:00', '3 pastillas'],
    ['el 15 a las 10 salir', 'vie 15 ene, 10:00'],
    ['a las 5 salir', 'lun 4 ene, 17:00'],
    ['a las 9 y media salir', 'lun 4 ene, 09:30'],
    ['a las nueve y cuarto salir', 'lun 4 ene, 09:15'],
    ['a la una menos cuarto salir', 'lun 4 ene, 12:45'],
    ['a las 9 p. m. salir', 'lun 4 ene, 21:00'],
    ['18h salir', 'lun 4 ene, 18:00'],
    ['recuérdame que hable con él mañana', 'mar 5 ene, 09:00', 'hable con él'],
    ['hablar con él el martes', 'mar 5 ene, 09:00', 'hablar con él'],
    ['a las 10 preparar la reunión de mañana', 'lun 4 ene, 10:00', 'preparar la reunión de mañana'],
    ['turn the oven on in 2 hours', 'lun 4 ene, 10:00', 'turn the oven on'],
  ];
  for (const [typed, time, text = 'salir'] of cases)
    expect
      .soft(await owner.say(`/remind ${typed}`), typed)
      .toBe(`Recordatorio creado para el ${time} (Europe/Madrid): ${text}`);
});

test('/remind sets nothing for what is ambiguous, repeats or has no time', async () => {
  const { owner } = await startHouse(SPAIN);
  expect(await owner.say('/remind mañana a las 5 salir')).toContain('de madrugada o por la tarde');
  for (const typed of ['todos los lunes a las 9', 'cada mañana', 'todas las mañanas', 'los martes a las 9'])
    expect(await owner.say(`/remind ${typed} salir`), typed).toContain('Lo que se repite es una rutina');
  expect(await owner.say('/remind llamar a una amiga')).toContain('No encontré ninguna fecha');
  expect(await owner.say('/remind')).toContain('No hay recordatorios');
});

test('a routine takes its schedule and its dates in Spanish', async () => {
  const house = await startHouse(SPAIN);
  const { owner } = house;
  await add(house, 'tell(params.day)', {
    params: [{ name: 'day', label: 'Día', type: 'date', default: '2027-01-01' }],
  });
  const change = async (field, typed) => {
    await owner.say('/routines morning');
    await owner.tap('Ajustes');
    await owner.tap(field);
    const shown = await owner.say(typed);
    await owner.tap('Confirmar');
    return shown;
  };
  const schedules = {
    'días laborables a las 7:30': 'De lunes a viernes a las 07:30',
    'lunes y jueves a las 6 de la tarde': 'Cada lunes y jueves a las 18:00',
    'el 15 de cada mes a las 9': 'El día 15 de cada mes a las 09:00',
    'de lunes a viernes a las 8 p. m.': 'De lunes a viernes a las 20:00',
    'todos los días a las 7': 'Todos los días a las 07:00',
    'a las 2 de la noche': 'Todos los días a las 02:00',
    'a las 11 de la noche': 'Todos los días a las 23:00',
    'a las 12 y media de la noche': 'Todos los días a las 00:30',
    'a las 12 de la mañana': 'Todos los días a las 12:00',
    'cada 13 horas': 'Cada 13 h',
    'cada mañana a las 9': 'Todos los días a las 09:00',
  };
  for (const [typed, shown] of Object.entries(schedules)) expect(await change('Cuándo', typed)).toContain(`→ ${shown}`);
  await change('Día', '14 de marzo de 2027');
  await house.pass(2 * HOUR);
  expect(owner.news()).toBe('2027-03-14');
});

test('a company is made from a template in Spanish', async () => {
  const { owner, core } = await startHouse(SPAIN);
  await owner.say('/companies');
  await owner.tap('Con una plantilla');
  expect(await owner.tap('Empresa de software')).toContain('Leo · Desarrollador · Ingeniería · depende de Teo');
  expect(await owner.tap('Crear esta empresa')).toContain('Trabajando · 7 agentes');
  const { file } = await loadCompany(core, 1);
  expect(file.roles[0].responsibilities).toContain('Respaldar cada propuesta con fuentes');
});

test('a routine from the gallery speaks Spanish', async () => {
  const { owner } = await startHouse(SPAIN);
  await owner.say('/gallery habito');
  await owner.tap('Hábito diario');
  expect(await owner.tap('Añadir')).toContain('La pregunta');
  await owner.say('¿Leíste hoy?');
  expect(await owner.tap('Ejecutar')).toContain('¿Leíste hoy?');
  expect(await owner.tap('Sí')).toContain('Anotado. Sí en 1 de los últimos 7 días.');
});
