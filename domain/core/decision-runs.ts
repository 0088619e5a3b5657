import { z } from 'zod';
import { PERSON } from './decision.ts';
import { runKind } from './run.ts';

const input = z.object({ id: z.number() });

export const expireDecision = runKind({
  kind: 'decision.expiry',
  lane: 'quick',
  local: true,
  transient: true,
  input,
  perform: ({ id }, { core }) => core.decisions.close({ id }, 'expired'),
});

/** Asks a decider that is not a person. One that is unknown or fails passes the decision up to the person. */
export const consultDecider = runKind({
  kind: 'decision.consult',
  lane: 'quick',
  input,
  async perform({ id }, run) {
    const { decisions, registry } = run.core;
    const stillOpen = () => decisions.query().where({ id, state: 'open' }).first();
    const decision = await stillOpen();
    if (!decision) return;
    const decider = registry.deciders.get(decision.decider.kind);
    const outcome = decider ? await decider.consult(decision, run) : { passTo: PERSON };
    if (!outcome) return;
    run.atEnd(async () => {
      if ('passTo' in outcome) await decisions.pass(id, outcome.passTo);
      else if (await stillOpen()) await decisions.answer(id, outcome);
    });
  },
  failed: ({ id }, { core }) => core.decisions.pass(id, PERSON),
});
