import { z } from 'zod';
import { DAY, decisionKind, found, Refusal, type Session, sessionOf, t } from '../core/index.ts';
import { same } from './fields.ts';
import { recorded } from './history.ts';
import { applyPatch, linesOf, type Operation, operation, tryPatch } from './patch.ts';

/** A yes applies the patch only if it would still change exactly what was shown. */
export const confirmation = decisionKind({
  kind: 'patch',
  approval: true,
  data: z.object({ operations: z.array(operation), author: z.string() }),
  async answered({ answer, data, card, scope }, core) {
    if (answer !== 'confirm') return undefined;
    const session = await sessionOf(core, scope);
    const changes = await applyPatch(data.operations, session);
    if (!same(linesOf(changes), card.lines)) throw new Refusal(t('patch-stale'));
    return recorded(changes, session, data.author);
  },
});

/** The way every change to a resource ends: it is validated, shown before and after, and waits for a yes. */
export async function propose(operations: Operation[], session: Session): Promise<void> {
  const { core, scope } = session;
  const changes = await tryPatch(operations, session);
  await core.decisions.open(confirmation, {
    scope: { personId: scope.personId, source: 'person', chatId: scope.shared ? undefined : scope.chatId },
    data: { operations, author: scope.source },
    expiresIn: DAY,
    card: {
      title: found(changes[0]).heading,
      lines: linesOf(changes),
      options: [
        { id: 'confirm', label: t('patch-confirm') },
        { id: 'cancel', label: t('cancel') },
      ],
    },
  });
}
