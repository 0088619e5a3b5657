import { z } from 'zod';
import {
  type Choice,
  choice,
  control,
  dotted,
  type Feature,
  type Line,
  PAGE_SIZE,
  paged,
  pageNumber,
  say,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { latest } from './entries.ts';

const show = control({
  name: 'activity',
  command: 'activity',
  who: 'guest',
  reads: true,
  input: z.object({ page: pageNumber }),
  async perform({ page }, { core, person }) {
    const marks = await latest(core, person.id, (page + 1) * PAGE_SIZE + 1);
    const { rows, more } = await paged(marks, page, { control: 'activity' });
    if (rows.length === 0) return say(t('activity-none'));
    const lines: Line[] = [{ title: t('activity-title') }];
    const choices: Choice[] = [];
    for (const { at, load } of rows) {
      const { who, what, detail, outcome, undo } = await load();
      // Letters tell alike entries apart, since a number would be taken for a choice's own.
      const mark = undo === undefined ? undefined : String.fromCharCode(65 + choices.length);
      const heading = dotted({ time: at }, who, what, outcome);
      lines.push({ bullet: mark ? { join: [heading, `[${mark}]`], with: ' ' } : heading });
      lines.push(...when(detail, { join: ['', detail ?? ''], with: '  ' }));
      if (mark) choices.push(choice(t('activity-undo', { mark }), 'activity.undo', { id: undo, what }));
    }
    return { lines, choices: [...choices, ...more] };
  },
});

const undo = control({
  name: 'activity.undo',
  who: 'guest',
  outside: true,
  input: z.object({ id: z.number(), what: z.custom<Text>() }),
  async perform({ id, what }, { core, person }) {
    await core.gate.undo(person.id, id);
    return say(t('activity-undid', { what }));
  },
});

export const activity: Feature = { controls: [show, undo] };
