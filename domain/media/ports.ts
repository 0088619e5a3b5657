import { join } from 'node:path';
import type { Call, Core, Handler, Run } from '../core/index.ts';

export interface Frame {
  width: number;
  height: number;
}

export const FORMATS = {
  tutorial: { width: 1920, height: 1080, aspect: '16:9', mostSeconds: 20 * 60 },
  short: { width: 1080, height: 1920, aspect: '9:16', mostSeconds: 60 },
} as const;
export type Format = keyof typeof FORMATS;

export const LOUDNESS_LUFS = -14;

/** `image` and `voice` are paths. */
export interface Scene {
  image: string | undefined;
  voice: string | undefined;
  caption: string;
  seconds: number;
}

export interface Measures extends Frame {
  seconds: number;
  /** Null when it is silent. */
  lufs: number | null;
  captions: boolean;
}

/** Port: makes and measures videos. It throws a Refusal that says what to install when a program is missing. */
export interface Studio {
  render(run: Run, film: { format: Format; title: string; scenes: Scene[] }, file: string): Promise<void>;
  measure(run: Run, file: string): Promise<Measures>;
  /** Makes a copy that aims to be under `bytes`. */
  shrink(run: Run, file: string, copy: string, limit: { seconds: number; bytes: number }): Promise<void>;
}

/** A company's corner of the data folder. */
export const folderOf = ({ home }: Core, companyId: number, ...within: string[]): string =>
  join(home, 'media', `company-${companyId}`, ...within);

/** Where a company's agents have their browser profiles, or one of them has. */
export const profilesOf = (core: Core, companyId: number, memberId = ''): string =>
  folderOf(core, companyId, 'browser', memberId);

/** Port: each agent's own browser, whose profile is in `profilesOf(core, companyId, memberId)`. */
export interface Browser {
  handlers: Handler[];
  /** A PNG of the top of a page, and the hosts that it wanted and may not reach. */
  capture(call: Call, url: string, frame: Frame): Promise<{ png: Buffer; blocked: string[] }>;
  /** Closes the browsers whose profiles are in `folder`, or all of them. */
  close(folder?: string): Promise<void>;
}

/** A handler's call, or an undo's. */
export type Publisher = Omit<Call, 'run' | 'keep'>;

interface VideoDetails {
  title: string;
  description: string;
  tags: string[];
  made_for_kids: boolean;
}

/** Port: a YouTube channel. */
export interface VideoHost {
  /** Opens a private upload that is marked as made with AI, and returns its address. No video exists yet. */
  begin(call: Publisher, details: VideoDetails, bytes: number): Promise<string>;
  /** The video if all of it arrived, and otherwise how many bytes did. Undefined once the upload is forgotten. */
  progress(call: Publisher, session: string, bytes: number): Promise<{ video?: string; received: number } | undefined>;
  /** Sends what follows the bytes `received`, and returns the video's id. */
  send(call: Publisher, session: string, file: string, received: number): Promise<string>;
  /** Undefined if there is no such video. */
  stats(
    call: Publisher,
    video: string,
  ): Promise<{ views: number; likes: number; comments: number; privacy: string } | undefined>;
  publish(call: Publisher, video: string): Promise<void>;
  remove(call: Publisher, video: string): Promise<void>;
}

/** Port: a company's page on LinkedIn. */
export interface CompanyPage {
  /** By how many characters a post would be too long. */
  excess(text: string): number;
  /** Returns the post's id. */
  post(call: Publisher, text: string): Promise<string>;
}
