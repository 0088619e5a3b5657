import type { Text } from './text.ts';

/** A control and its arguments: what a choice or a form does. */
export interface Intent {
  control: string;
  args?: Record<string, unknown>;
}

export interface Choice extends Intent {
  label: Text;
}

export type Line =
  | Text
  | { title: Text }
  | { bullet: Text }
  /** A model's or a routine's prose, whose emphasis and code are kept. */
  | { markdown: string }
  | { code: string };

export interface Attachment {
  name: string;
  mime: string;
  base64: string;
}

/** What a person is shown, on no channel in particular. It is stored, so it is plain JSON. */
export interface View {
  lines: Line[];
  choices?: Choice[];
  /** Makes it a form: what the person writes next goes to this control as `field`. */
  awaits?: Intent & { field: string };
  files?: Attachment[];
  /** Names the message, so that `conversation.update` can edit it in place. */
  key?: string;
  /** For an update: what is sent instead on a channel that cannot edit. Nothing, if absent. */
  otherwise?: Line[];
  /** It asks for a decision. The answer to an approval must be unmistakable. */
  question?: 'plain' | 'approval';
  /** It was not asked for just now, and may be sent together with other notices. */
  notice?: boolean;
  /** Its lines hold a code or a link that lets someone in. They wait in the vault, and only until they are sent. */
  secret?: boolean;
  /** The title of the thread that opens under it. Set by `conversation.startThread`. */
  thread?: Text;
  /** An agent's own name, and its avatar: an emoji or the address of a picture. */
  persona?: { name: string; avatar?: string };
  /** The same content for programs, printed by `--json`. */
  data?: unknown;
}

/** A line's words, without its form. */
export function lineText(line: Line): Text {
  if (typeof line === 'string') return line;
  if ('title' in line) return line.title;
  if ('bullet' in line) return line.bullet;
  if ('markdown' in line) return line.markdown;
  return 'code' in line ? line.code : line;
}

export const say = (...lines: Line[]): View => ({ lines });

export const choice = (label: Text, control: string, args?: Intent['args']): Choice => ({ label, control, args });

export const bullets = (items: Text[]): Line[] => items.map((bullet) => ({ bullet }));

/** `items` if `condition` holds, for spreading into lines or choices. */
export const when = <T>(condition: unknown, ...items: T[]): T[] => (condition ? items : []);
