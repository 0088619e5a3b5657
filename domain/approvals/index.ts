import type { Feature } from '../core/index.ts';
import { answer, needs, show } from './needs.ts';
import { listPermits, revokePermit } from './permits.ts';
import { browseRules, rule, ruleLayers } from './rules.ts';

export { actionOptions, conditionFields, riskOptions, ruleSentence, verdictOptions } from './conditions.ts';

export const approvals: Feature = {
  controls: [needs, show, answer, browseRules, listPermits, revokePermit],
  resources: [rule],
  layers: ruleLayers,
};
