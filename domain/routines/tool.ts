import { z } from 'zod';
import type { OwnTool } from '../agent/index.ts';
import type { Enclosed } from '../chat/index.ts';
import { Refusal, t } from '../core/index.ts';

const input = z.object({ name: z.string() });

/** "Run the morning routine". A turn that has read anything, a file included, may be repeating it, so then the person must tap. */
export const runTool: OwnTool<typeof input> = {
  name: 'run_routine',
  description: 'Run one of their routines now.',
  input,
  async perform({ name }, run) {
    const { core, scope } = run;
    if (scope.shared) throw new Refusal(t('group-routines-private'));
    const person = await core.people.get(scope.personId);
    const chat = await core.conversation.chats().where({ id: scope.chatId }).first();
    const { files = [] } = run.row.input as Enclosed;
    const hasRead = files.length > 0 || (await run.steps()).some(({ action }) => action !== null);
    const view = await core.gate.operate(
      { person, chat },
      { control: hasRead ? 'routines' : 'run', args: { text: name } },
    );
    if (view) await core.conversation.tell({ personId: person.id, chatId: chat?.id }, view);
    return { told: view ? 'Shown, for them to choose.' : 'Started.', final: true };
  },
};
