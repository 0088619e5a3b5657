import { DisconnectReason } from '@whiskeysockets/baileys';
import { type Failure, Refusal, RetryLater, t } from '../../../domain/core/index.ts';

const { loggedOut, multideviceMismatch, connectionReplaced, forbidden } = DisconnectReason;

export const closeCodeOf = (error: unknown): number | undefined => Object(error).output?.statusCode;

/** The phone no longer knows this device, and its keys are of no more use. */
export const isUnlinked = (code?: number): boolean => code === loggedOut || code === multideviceMismatch;

/** Coming back after being replaced or banned would only fight the other program, or WhatsApp. */
export function failureOf(code?: number): Failure {
  if (isUnlinked(code)) return new RetryLater(t('baileys-unlinked'));
  if (code === connectionReplaced) return new Refusal(t('baileys-replaced'));
  if (code === forbidden) return new Refusal(t('baileys-banned'));
  return new RetryLater(t('channel-unreachable'));
}
