import type { Knex } from 'knex';
import type { z } from 'zod';
import type { DecisionState } from '../../db/schema/decisions.ts';
import type { Core } from './core.ts';
import { type Answer, type Card, type Decision, type DecisionKind, PERSON } from './decision.ts';
import { consultDecider, expireDecision } from './decision-runs.ts';
import { Refusal } from './failure.ts';
import type { Decider } from './policy.ts';
import type { Scope } from './scope.ts';
import { type Text, t } from './text.ts';
import { choice, say, type View } from './view.ts';

interface DecisionRequest<Data> extends Partial<Pick<Decision, 'personId' | 'decider' | 'subject' | 'runId'>> {
  scope: Scope;
  data: Data;
  card: Card;
  expiresIn?: number;
  /** An open decision of the same person with the same key is replaced. */
  replaces?: string;
  /** It waits among the person's needs without being sent to them. */
  quiet?: boolean;
}

type Filter = Partial<Pick<Decision, 'id' | 'kind' | 'personId' | 'subject' | 'replaces' | 'runId'>>;

const cardKey = ({ id }: Decision): string => `decision:${id}`;

/** The one table of questions. Waiting is a row and holds no worker; the first valid answer wins. */
export class Decisions {
  constructor(private readonly core: Core) {}

  query<Data = unknown>(): Knex.QueryBuilder<Decision<Data>, Decision<Data>[]> {
    return this.core.db.table<Decision<Data>>('decisions');
  }

  /** What waits for this person. */
  waitingFor(personId: number): Knex.QueryBuilder<Decision, Decision[]> {
    return this.query().where({ personId, state: 'open', needsPerson: true });
  }

  open<Data extends z.ZodType<object>>({ kind }: DecisionKind<Data>, request: DecisionRequest<z.input<Data>>) {
    const { db, clock, runs } = this.core;
    const { scope, personId = scope.personId, decider = PERSON, expiresIn, quiet, ...fields } = request;
    const createdAt = clock.now();
    const expiresAt = expiresIn === undefined ? null : createdAt + expiresIn;
    return db.transaction(async (): Promise<Decision> => {
      if (fields.replaces) await this.close({ personId, replaces: fields.replaces }, 'replaced');
      const needsPerson = decider.kind === PERSON.kind;
      const values = { ...fields, kind, scope, personId, decider, needsPerson, expiresAt, createdAt };
      const decision = await db.insert<Decision>('decisions', values);
      const input = { id: decision.id };
      if (expiresAt)
        await runs.enqueue(expireDecision, { scope, input, key: `expiry:${decision.id}`, dueAt: expiresAt });
      if (!(quiet && needsPerson)) await this.#handOver(decision);
      return decision;
    });
  }

  /** Gives an open decision to another decider, with a fuller card if there is more to show. */
  pass(id: number, decider: Decider, card?: Card): Promise<void> {
    return this.core.db.transaction(async () => {
      const changes = { decider, needsPerson: decider.kind === PERSON.kind, ...(card && { card }) };
      const [decision] = await this.query().where({ id, state: 'open' }).update(changes).returning('*');
      if (decision) await this.#handOver(decision);
    });
  }

  /** The caller has checked that `by` is the decider. Returns what to tell them, or refuses if it is closed. */
  answer(id: number, { option, by, reason }: Answer): Promise<View | undefined> {
    const { db, clock, registry } = this.core;
    return db.transaction(async () => {
      const now = clock.now();
      const [decision] = await this.query()
        .where({ id, state: 'open' })
        .where((open) => open.whereNull('expiresAt').orWhere('expiresAt', '>', now))
        .update({ state: 'answered', answer: option, answeredBy: by, reason, closedAt: now })
        .returning('*');
      const chosen = decision?.card.options.find((candidate) => candidate.id === option);
      if (!decision || !chosen) throw new Refusal(t('decision-closed'));
      await this.#closed(decision, t('decision-answered', { option: chosen.label }));
      const kind = registry.decisionKinds.get(decision.kind);
      const view = await kind?.answered?.({ ...decision, data: kind.data.parse(decision.data) }, this.core);
      await this.core.emit('decision.answered', decision);
      return view ?? undefined;
    });
  }

  /** Closes open decisions without an answer. */
  close(filter: Filter, state: Exclude<DecisionState, 'open' | 'answered'>): Promise<void> {
    const { db, clock, registry } = this.core;
    return db.transaction(async () => {
      const open = this.query().where({ ...filter, state: 'open' });
      for (const decision of await open.update({ state, closedAt: clock.now() }).returning('*')) {
        await this.#closed(decision, t(`decision-${state}`));
        const kind = registry.decisionKinds.get(decision.kind);
        await kind?.lapsed?.({ ...decision, data: kind.data.parse(decision.data) }, this.core);
      }
    });
  }

  /** The card, with its options as choices. */
  view(decision: Decision): View {
    const { id, card } = decision;
    const kind = this.core.registry.decisionKinds.get(decision.kind);
    const options = card.options.map(({ id: option, label }) => choice(label, 'decision.answer', { id, option }));
    return {
      key: cardKey(decision),
      question: kind?.approval ? 'approval' : 'plain',
      lines: card.lines,
      choices: [...options, ...(card.extras ?? []), ...(kind?.extras?.(decision) ?? [])],
    };
  }

  async #handOver(decision: Decision): Promise<void> {
    const { runs, conversation, registry } = this.core;
    const { id, scope, personId } = decision;
    if (!decision.needsPerson) return void (await runs.enqueue(consultDecider, { scope, input: { id } }));
    const inPlace =
      personId === scope.personId && (!scope.shared || registry.decisionKinds.get(decision.kind)?.inGroups);
    const chat = await conversation.tell({ personId, chatId: inPlace ? scope.chatId : undefined }, this.view(decision));
    if (chat) await this.core.emit('decision.asked', { decision, chat });
    // Whoever is waiting in the chat would otherwise hear nothing.
    if (!inPlace && scope.source === 'exploration') {
      const { name } = await this.core.people.get(personId);
      await conversation.tell(scope, say(t('decision-asked-elsewhere', { name })));
    }
  }

  async #closed(decision: Decision, outcome: Text): Promise<void> {
    const { runs, conversation } = this.core;
    const { card, runId } = decision;
    const otherwise = [t('decision-outcome', { title: card.title, outcome })];
    await conversation.update({ key: cardKey(decision), lines: [...card.lines, '', outcome], otherwise });
    if (decision.expiresAt)
      await runs
        .query()
        .where({ key: `expiry:${decision.id}`, state: 'queued' })
        .delete();
    if (runId) await runs.wake(runId);
  }
}
