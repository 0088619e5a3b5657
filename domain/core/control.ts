import type { z } from 'zod';
import type { Chat } from './conversation.ts';
import type { Core } from './core.ts';
import type { Person } from './people.ts';
import type { Scope } from './scope.ts';
import type { View } from './view.ts';

/** The person at the controls, who is also the viewer of whatever they read. */
export interface Actor {
  person: Person;
  /** Absent on the command line and the admin page. */
  chat?: Chat;
}

export interface Session extends Actor {
  core: Core;
  /** For the runs and decisions that the control starts. */
  scope: Scope;
}

/** The session of a scope's person, for a run or an answer that does what a control would. */
export const sessionOf = async (core: Core, scope: Scope): Promise<Session> => ({
  core,
  scope,
  person: await core.people.get(scope.personId),
});

/**
 * An action that a person takes directly, by a command, a button, the admin page or the command line, and that
 * answers with a View. It is their own deed, so no rule asks about it; models and routines cannot reach it.
 */
export interface Control<Input extends z.ZodType = z.ZodType> {
  name: string;
  /** The least role that may use it. */
  who: 'guest' | 'member' | 'owner';
  input: Input;
  /** Its chat command, described by the message `command-<command>`. The rest of the line arrives as `text`. */
  command?: string;
  /** It changes nothing, so the assistant may open it for the person when asked in words. */
  reads?: boolean;
  /** Its answer holds nothing private and may be shown in a group. */
  inGroups?: boolean;
  /** It awaits the network, so it runs outside a transaction and may be repeated after a crash. */
  outside?: boolean;
  perform(args: z.output<Input>, session: Session): Promise<View | undefined>;
}

export const control = <Input extends z.ZodType>(definition: Control<Input>): Control => definition as Control;

const RANKS = ['guest', 'member', 'owner'];

export const mayUse = (person: Person, { who }: Pick<Control, 'who'>): boolean =>
  RANKS.indexOf(person.role) >= RANKS.indexOf(who);
