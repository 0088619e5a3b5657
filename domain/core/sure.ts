import { z } from 'zod';
import { type Text, t } from './text.ts';
import { type Choice, choice, type View } from './view.ts';

/** Leaves a form or a question, and changes nothing. */
export const CANCEL: Choice = choice(t('cancel'), 'cancel');

/** The `sure` argument of a control that asks first. */
export const isSure = z.boolean().default(false);

/** The question before what cannot be undone. `yes` is the same control again, and gains `sure: true`. */
export const askIfSure = (question: Text, yes: Choice, no: Choice = CANCEL): View => ({
  lines: [question],
  choices: [{ ...yes, args: { ...yes.args, sure: true } }, no],
});
