export const work = `
CREATE TABLE tasks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  parentId INTEGER,
  goalId INTEGER,
  depth INTEGER NOT NULL,
  giver TEXT NOT NULL,
  personId INTEGER REFERENCES people ON DELETE SET NULL,
  assignee TEXT NOT NULL,
  state TEXT NOT NULL,
  strayed BOOLEAN NOT NULL DEFAULT 0,
  wakes INTEGER NOT NULL DEFAULT 0,
  cap INTEGER,
  createdAt INTEGER NOT NULL,
  closedAt INTEGER,
  title TEXT NOT NULL,
  terms JSON NOT NULL,
  links JSON NOT NULL,
  report TEXT
);
CREATE INDEX tasks_state ON tasks (companyId, state, closedAt, assignee);
CREATE INDEX tasks_assignee ON tasks (companyId, assignee, state);
CREATE INDEX tasks_parent ON tasks (parentId) WHERE parentId IS NOT NULL;
CREATE INDEX tasks_goal ON tasks (goalId) WHERE goalId IS NOT NULL;

CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  memory TEXT NOT NULL,
  holder TEXT NOT NULL,
  pending BOOLEAN NOT NULL DEFAULT 0,
  kind TEXT NOT NULL,
  author TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  title TEXT NOT NULL,
  words TEXT NOT NULL,
  text TEXT NOT NULL
);
CREATE INDEX notes_memory ON notes (companyId, memory, holder, pending);

CREATE TABLE meetings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  personId INTEGER REFERENCES people ON DELETE SET NULL,
  chatId INTEGER REFERENCES chats ON DELETE SET NULL,
  runId INTEGER,
  state TEXT NOT NULL DEFAULT 'open',
  rounds INTEGER,
  cap INTEGER NOT NULL,
  participants JSON NOT NULL,
  speakTo JSON NOT NULL DEFAULT '[]',
  createdAt INTEGER NOT NULL,
  lastAt INTEGER NOT NULL,
  title TEXT NOT NULL,
  agenda TEXT NOT NULL,
  minutes TEXT
);
CREATE INDEX meetings_company ON meetings (companyId);
CREATE INDEX meetings_chat ON meetings (chatId, state) WHERE chatId IS NOT NULL;

CREATE TABLE remarks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  meetingId INTEGER NOT NULL REFERENCES meetings ON DELETE CASCADE,
  speaker TEXT,
  name TEXT NOT NULL,
  text TEXT NOT NULL
);
CREATE INDEX remarks_meeting ON remarks (meetingId);

CREATE TABLE meeting_rooms (
  companyId INTEGER PRIMARY KEY REFERENCES companies ON DELETE CASCADE,
  chatId INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE
);
`;

/** A `held` task may have strayed from its goal, and waits to be let through. A `dropped` one was stopped or turned down. */
export type TaskState = 'held' | 'open' | 'done' | 'blocked' | 'dropped';

export interface TaskTerms {
  objective: string;
  acceptance: string[];
  constraints?: string | undefined;
  outOfScope?: string | undefined;
  due?: string | undefined;
  priority?: string | undefined;
  /** What was read or said before it was given. It is data. */
  background?: string | undefined;
}

export interface Link {
  kind: string;
  ref: string;
  title?: string | undefined;
}

export interface TaskRow {
  id: number;
  companyId: number;
  parentId: number | null;
  /** The task at the top of its line; null for that task itself. */
  goalId: number | null;
  /** How many times it was handed over. At 0 it stands for a member's own work, from which it handed tasks on. */
  depth: number;
  /** Member ids. */
  giver: string;
  assignee: string;
  /** The person who gave it, if one did. */
  personId: number | null;
  state: TaskState;
  strayed: boolean;
  /** Pieces of work started for it. */
  wakes: number;
  /** What each of them may spend, if not the usual. */
  cap: number | null;
  createdAt: number;
  closedAt: number | null;
  title: string;
  terms: TaskTerms;
  links: Link[];
  /** How it ended or, until then, what its assignee last said of it. */
  report: string | null;
}

export interface NoteRow {
  id: number;
  companyId: number;
  memory: 'company' | 'member' | 'task';
  /** The id of the member or the task whose memory it is; empty for the company's. */
  holder: string;
  /** It waits for a decision, and no member reads it yet. */
  pending: boolean;
  kind: 'fact' | 'decision' | 'lesson' | 'standup' | 'report' | 'minutes' | 'work';
  /** A member's id. */
  author: string;
  createdAt: number;
  title: string;
  /** Its title and text as they are searched. */
  words: string;
  text: string;
}

export interface MeetingRow {
  id: number;
  companyId: number;
  /** The person who called it, if one did. Nobody else steers it. */
  personId: number | null;
  /** Where it is held; null when it is not shown as it goes. */
  chatId: number | null;
  /** The piece of work that called it, and waits for its minutes. */
  runId: number | null;
  state: 'open' | 'closing' | 'ended';
  /** Null when the person takes part. */
  rounds: number | null;
  cap: number;
  /** Member ids, the chair first. */
  participants: string[];
  /** Who answers when the person names nobody; everyone if empty. */
  speakTo: string[];
  createdAt: number;
  /** When the person last spoke. */
  lastAt: number;
  title: string;
  agenda: string;
  minutes: string | null;
}

export interface RemarkRow {
  id: number;
  meetingId: number;
  /** An agent's id; null for the person. */
  speaker: string | null;
  name: string;
  text: string;
}

export interface RoomRow {
  companyId: number;
  chatId: number;
}
