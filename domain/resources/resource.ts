import type { z } from 'zod';
import { type Core, found, type Intent, type Section, type Session, type Text } from '../core/index.ts';
import type { Field } from './fields.ts';

type Maybe<T> = T | Promise<T>;

export type State = Record<string, unknown>;

/** Which item: one that exists has an `id`; one being made has only its `parent`, if its kind has one. */
export interface Where {
  id?: string;
  parent?: string;
}

/**
 * A kind of thing that people set up, described once. Browsing it with buttons and changing it in words both follow
 * from this. Its list is headed by the message `resource-<name>`, and "add" is `resource-<name>-add`.
 */
export interface Resource<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  /** For models: what it is, what its parent is if it has one, and whatever its schema leaves unsaid. */
  summary: string;
  /** Everything about an item that can be edited, as plain JSON. */
  schema: Schema;
  /** The items that the viewer may see. Ids are unique within the resource, parent or not. */
  ids(session: Session, parent?: string): Maybe<string[]>;
  /** Undefined if it is gone or not the viewer's to see. */
  read(id: string, session: Session): Maybe<z.output<Schema> | undefined>;
  /** Also asked about a new item, with its parent, and about a removed one that an undo would bring back. */
  mayEdit(where: Where, session: Session): Maybe<boolean>;
  /**
   * Saves an item, or removes it when `state` is null. It only touches the database, since every change is first tried
   * and rolled back. It throws a Refusal for what the schema cannot see, and returns what the person should know first.
   */
  write(id: string, state: z.output<Schema> | null, session: Session): Promise<Text[] | void>;
  /** How one is made: the fields to ask for, in order, and its new id. */
  create?: { asks: string[]; id(state: z.output<Schema>, parent: string | undefined, session: Session): Maybe<string> };
  /** Whether an item can be removed, and whether that can be undone. */
  removal?: 'undoable' | 'final';
  title(state: z.output<Schema>, id: string, session: Session): Maybe<Text>;
  /** The item in one sentence, written by code. */
  sentence?(state: z.output<Schema>, session: Session, id: string): Maybe<Text>;
  fields(state: Partial<z.output<Schema>>, session: Session, where: Where): Maybe<Field[]>;
  /** What its card shows and offers besides its fields. */
  card?(id: string, session: Session): Maybe<Section>;
  /** What its list shows and offers besides its items. */
  listing?(session: Session, parent?: string): Maybe<Section>;
  /** Where "Back" leads from an item's card. */
  back?(id: string): Intent;
}

declare module '../core/feature.ts' {
  interface Feature {
    resources?: Resource[];
  }
}

export const resource = <Schema extends z.ZodObject>(definition: Resource<Schema>): Resource =>
  definition as unknown as Resource;

export const allResources = ({ registry }: Core): Resource[] =>
  registry.features.flatMap(({ resources }) => resources ?? []);

export const resourceNamed = (core: Core, name: string): Resource =>
  found(allResources(core).find((known) => known.name === name));

export const listOf = (resource: string, parent?: string): Intent => ({
  control: 'resource.list',
  args: { resource, parent },
});

export const cardOf = (resource: string, id: string): Intent => ({ control: 'resource.show', args: { resource, id } });
