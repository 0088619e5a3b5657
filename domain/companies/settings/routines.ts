import { type Text, t } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { describeSchedule } from '../../routines/index.ts';
import { agentRoutineSchema } from '../format.ts';
import { partOf } from '../places.ts';
import { freshId, pickedFrom, put } from './edits.ts';
import { memberOptions } from './options.ts';
import { part } from './part.ts';

const USUAL_SCHEDULES = ['0 * * * *', '0 8 * * 1-5', '0 8 * * *', '0 8 * * 1'];

export const describeCron = (cron: string): Text => describeSchedule({ cron, zone: 'UTC' });

const filedRoutine = agentRoutineSchema.omit({ id: true });

export const agentRoutine = part({
  name: 'company-routine',
  up: (companyId) => partOf(companyId, 'work'),
  summary:
    "Instructions that one of a company's agents follows on a schedule: a five-field cron in the company's zone. max_usd is for one run.",
  schema: filedRoutine,
  keys: ({ file }) => file.agent_routines.map(({ id }) => id),
  read: ({ file }, key) => pickedFrom(file, 'agent_routines', key, filedRoutine),
  write: ({ file }, key, state) => put(file, 'agent_routines', key, filedRoutine, state),
  create: {
    asks: ['member', 'name', 'instructions', 'schedule'],
    key: ({ name }, { file }) => freshId(name, file.agent_routines),
  },
  removal: 'undoable',
  title: ({ name }) => name,
  fields: ({ company }) => [
    field.oneOf('member', t('company-agent'), memberOptions(company, company.agents)),
    field.text('name', t('company-name')),
    field.text('instructions', t('company-instructions')),
    field.text('schedule', t('company-schedule'), {
      options: USUAL_SCHEDULES.map((cron) => ({ value: cron, label: describeCron(cron) })),
      hint: t('company-schedule-hint'),
      show: describeCron,
    }),
    field.dollars('max_usd', t('company-run-limit'), { unset: t('company-run-limit-usual') }),
    field.toggle('off', t('rule-off'), { unset: t('field-off') }),
  ],
});
