import { randomBytes } from 'node:crypto';
import { html } from 'hono/html';
import { type Clock, type Key, MINUTE } from '../domain/core/index.ts';
import { isNumeric, originOf } from './guards.ts';
import type { Html } from './layout.ts';
import { tr, type Visit } from './visit.ts';

const CHALLENGE_LIFE = 5 * MINUTE;

/** Browsers allow passkeys at a name, never a number, and without HTTPS only at localhost. */
export function passkeysWork(c: Visit): boolean {
  const { protocol, hostname } = originOf(c);
  return hostname === 'localhost' || (protocol === 'https:' && !isNumeric(hostname));
}

/** A form that passkey.js shows where the browser can do it, and fills with the authenticator's answer. */
export function passkeyForm(
  c: Visit,
  ceremony: 'create' | 'get',
  action: string,
  label: Key,
  more: Record<string, string>,
): Html {
  const hidden = Object.entries({ ...more, challenge: '', answer: '' }).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<form method="post" action="${action}" data-passkey="${ceremony}" hidden>
    ${hidden}<div class="actions"><button class="primary">${tr(c, label)}</button></div>
    <p class="notice bad" role="alert" hidden>${tr(c, 'admin-passkey-failed')}</p>
  </form>`;
}

/** The challenges given to browsers that are signing in. Each can be answered once, soon. */
export class Challenges {
  readonly #open = new Map<string, number>();

  constructor(private readonly clock: Clock) {}

  issue(): string {
    const [challenge, now] = [randomBytes(32).toString('base64url'), this.clock.now()];
    for (const [old, expiresAt] of this.#open) {
      if (expiresAt > now) break;
      this.#open.delete(old);
    }
    this.#open.set(challenge, now + CHALLENGE_LIFE);
    return challenge;
  }

  take(challenge: string): boolean {
    const good = (this.#open.get(challenge) ?? 0) > this.clock.now();
    this.#open.delete(challenge);
    return good;
  }
}
