import { z } from 'zod';
import { found, Refusal, type Text, t } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { seatOf, tierKey, tierOf, WHOLE } from '../company.ts';
import { type CompanyFile, type Hours, hoursSchema, TIME } from '../format.ts';
import { companyCard } from '../places.ts';
import { tierOptions } from './options.ts';
import { companyIdIn, part } from './part.ts';

const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];
const dayName = (day: number): Text => t('schedule-day', { day });

export const describeHours = ({ days, from, to }: Hours): Text =>
  days.length === 0
    ? t('company-always')
    : t('company-hours-are', {
        days: { list: FROM_MONDAY.filter((day) => days.includes(day)).map(dayName) },
        from,
        to,
      });

/** "9", "9:30", "9h30" or "5 pm". */
function readTime(typed: string): string {
  const [, hour, minute = '00', half] = /^\s*(\d\d?)(?:[:h.](\d\d)?)?\s*(?:([ap])\.?m\.?)?\s*$/i.exec(typed) ?? [];
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  const time = `${half ? (Number(hour) % 12) + afternoon : hour}:${minute}`;
  if (!TIME.test(time)) throw new Refusal(t('company-wrong-time', { value: typed }));
  return time;
}

function keeperOf(file: CompanyFile, key: string): { hours?: Hours | undefined } | undefined {
  return key === tierKey(WHOLE) ? file : file.members.find((member) => tierKey(seatOf(member)) === key);
}

export const hours = part({
  name: 'company-hours',
  summary:
    "Working hours, in the company's zone. applies_to is company or member:<key>, whose own hours replace the company's. Days count from Sunday, 0.",
  schema: hoursSchema.extend({ applies_to: z.string().default('company') }),
  keys: ({ file, agents }) => [WHOLE, ...agents.map(seatOf)].map(tierKey).filter((key) => keeperOf(file, key)?.hours),
  read({ file }, key) {
    const saved = keeperOf(file, key)?.hours;
    return saved && { ...saved, applies_to: key };
  },
  write({ file }, key, state) {
    const keeper = found(keeperOf(file, key));
    if (!state) return void delete keeper.hours;
    const { applies_to: _key, ...chosen } = state;
    keeper.hours = chosen;
  },
  create: { asks: ['applies_to', 'days', 'from', 'to'], fixed: ['applies_to'], key: ({ applies_to }) => applies_to },
  removal: 'undoable',
  title: ({ applies_to }, { company }) => t('company-hours-of', { name: company.nameOf(tierOf(applies_to)) }),
  sentence: describeHours,
  fields: ({ company }) => [
    field.oneOf(
      'applies_to',
      t('company-applies'),
      tierOptions(company).filter(({ value }) => keeperOf(company.file, String(value))),
    ),
    field.someOf(
      'days',
      t('company-days'),
      FROM_MONDAY.map((day) => ({ value: day, label: dayName(day) })),
      {
        unset: t('company-always'),
      },
    ),
    field.text('from', t('company-from'), { parse: readTime, hint: t('company-time-hint') }),
    field.text('to', t('company-to'), { parse: readTime, hint: t('company-time-hint') }),
  ],
  back: (id) => companyCard(companyIdIn(id)),
});
