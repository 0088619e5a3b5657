import { z } from 'zod';
import type { OwnTool } from '../agent/index.ts';
import { type Core, Refusal, t } from '../core/index.ts';
import { seatFor } from '../groups/index.ts';

const input = z.object({ command: z.string(), text: z.string().optional() });

/** Lets plain words reach the commands. The View goes straight to the person, so the model never reads it. */
export function showTool(core: Core): OwnTool {
  const commands = [...core.registry.commands].filter(([, { reads, outside }]) => reads && !outside);
  const tool: OwnTool<typeof input> = {
    name: 'show',
    description: `Show the person one of their pages, with its buttons: ${commands.map(([command]) => command).join(', ')}.`,
    input,
    async perform({ command, text = '' }, { scope }) {
      const [, control] = commands.find(([name]) => name === command.replace('/', '').toLowerCase()) ?? [];
      if (!control) throw new Refusal(t('command-unknown', { command }));
      const chat = await core.conversation.chat(scope.chatId);
      const person = await core.people.get(scope.personId);
      const seat = await seatFor({ core, person, chat, scope }, control.name);
      const view = await core.gate.operate(seat, { control: control.name, args: { text } });
      if (view) await core.conversation.tell(seat.scope, view);
      return { told: 'Shown.', final: true };
    },
  };
  return tool;
}
