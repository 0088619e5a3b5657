import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type { OAuthAttempt } from '../domain/connections/index.ts';
import {
  type Control,
  type Core,
  explain,
  Failure,
  type Intent,
  type Key,
  type Line,
  type Person,
  type Phrase,
  type Reader,
  type Text,
  t,
  type View,
} from '../domain/core/index.ts';
import type { Device } from '../domain/signin/index.ts';

/** How a form ended, shown once on the page that follows. */
export interface Outcome {
  ok: boolean;
  lines: Line[];
  /** What was entered in a form that was refused, apart from secrets. */
  entered?: Record<string, string>;
}

export interface Viewer {
  person: Person;
  device: Device;
  /** What each of their forms must send back. */
  csrf: string;
  /** What is kept for this browser between requests. Losing it loses nothing. */
  memory: { outcome?: Outcome; oauth?: OAuthAttempt; challenge?: string };
}

interface MenuItem {
  path: string;
  label: Key;
  /** The least role that sees it. The controls behind the page do the checking. */
  who: Control['who'];
}

export interface Site {
  Bindings: HttpBindings;
  /** `viewer` is set on every page of the list in pages.ts. */
  Variables: { core: Core; reader: Reader; menu: MenuItem[]; viewer: Viewer };
}

/** One request. */
export type Visit = Context<Site>;

/** A part of the site, behind sign-in. Its routes carry their whole paths. */
export interface Page {
  routes: Hono<Site>;
  menu?: MenuItem;
}

export const words = (c: Visit, text: Text): string => c.var.core.translator.translate(text, c.var.reader);

/** A message in the visitor's language. */
export const tr = (c: Visit, key: Key, args?: Phrase['args']): string => words(c, t(key, args));

/** Performs a control as the viewer, exactly as a chat would. A refusal becomes a page that gives the reason. */
const operate = (c: Visit, control: string, args?: Intent['args']): Promise<View | undefined> =>
  c.var.core.gate.operate({ person: c.var.viewer.person }, { control, args });

/** The `data` of a control's View. */
export const read = async <Data>(c: Visit, control: string, args?: Intent['args']): Promise<Data> =>
  (await operate(c, control, args))?.data as Data;

/** The text fields of a posted form whose names start with `prefix`, without it. */
export async function posted(c: Visit, prefix = ''): Promise<Record<string, string>> {
  const fields = [...new URLSearchParams(await c.req.text())].filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(fields.map(([name, value]) => [name.slice(prefix.length), value]));
}

/** What `fields` drew: the open ones, and the secret ones, which are never sent back to the browser. */
export const entries = async (c: Visit): Promise<Record<string, string>> => ({
  ...(await posted(c, 'open.')),
  ...(await posted(c, 'secret.')),
});

/** Performs a form's control, then goes to `back` (or to `next`, if it worked), which shows how it ended. */
export async function submit(c: Visit, { control, args }: Intent, back: string, next = back): Promise<Response> {
  const outcome: Outcome = await operate(c, control, args).then(
    (view) => ({ ok: true, lines: view?.lines ?? [] }),
    async (error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      return { ok: false, lines: [explain(error)], entered: await posted(c, 'open.') };
    },
  );
  c.var.viewer.memory.outcome = outcome;
  return c.redirect(outcome.ok ? next : back, 303);
}
