import { actionInWords, type Company, companyIn, type Member, to } from '../companies/index.ts';
import { type Choice, type Core, choice, type Feature, type Text, t, when } from '../core/index.ts';
import { listOf } from '../resources/index.ts';
import { authorityLayer } from './authority.ts';
import { AUTONOMY, autonomy } from './autonomy-settings.ts';
import { showAutonomy } from './autonomy-view.ts';
import { deciders } from './deciders.ts';
import { countAnswer, earnedBy, suggestion, takeBack } from './earned.ts';
import { defaults, LEVELS, level, useSuggested } from './level-settings.ts';
import { opinions, routesQuestion } from './questions.ts';
import { RECORD, recordControls, waitingChoice, waitingForPartner } from './record.ts';
import { SIMULATE, simulate } from './simulator.ts';
import { vote } from './votes.ts';
import { why } from './why.ts';

export { rulingOnPaper } from './authority.ts';
export { questionOnPaper } from './questions.ts';
export { explanation } from './why.ts';

function earnedLines(core: Core, member: Member): Text[] {
  const kinds = earnedBy(member).map((action) => actionInWords(core, action));
  return when(kinds.length, t('governance-has-earned', { kinds: { list: kinds } }));
}

const autonomyChoice = ({ id: companyId }: Company, tier: string): Choice =>
  choice(t('resource-company-autonomy'), AUTONOMY, { companyId, tier });

/** Who decides in a company: levels, autonomy and the deciders, with the means to see why. */
export const governance: Feature = {
  controls: [why, simulate, showAutonomy, useSuggested, takeBack, ...recordControls],
  resources: [level, autonomy, defaults],
  deciders: [...deciders, opinions],
  decisions: [suggestion],
  runs: [vote],
  routesQuestion,
  async layers(scope, core) {
    const company = await companyIn(core, scope);
    const member = company?.member(scope.memberId);
    return company && member ? [authorityLayer(company, member)] : [];
  },
  on: { 'decision.answered': countAnswer },
  adds: {
    needs: async (_about, session) => ({ choices: await waitingForPartner(session) }),
    'company.card': async (viewed, { core }) => ({
      choices: viewed.may('approve') ? await waitingChoice(core, viewed) : [],
    }),
    async 'company.governance'(viewed, { core }) {
      const { id: companyId, file } = viewed.company;
      return {
        lines: [t('governance-level-count', { count: file.levels.list.length })],
        choices: [
          ...(await waitingChoice(core, viewed)),
          to(t('resource-company-level'), listOf(LEVELS, String(companyId))),
          choice(t('governance-simulator'), SIMULATE, { companyId }),
          choice(t('governance-decisions'), RECORD, { companyId }),
        ],
      };
    },
    'company.member': async ({ company, member }, { core }) => ({
      lines: earnedLines(core, member),
      choices: [autonomyChoice(company, `member:${member.id}`)],
    }),
    'company.role': async ({ company, roleId }) => ({ choices: [autonomyChoice(company, `role:${roleId}`)] }),
    'company.performance': async ({ member }, { core }) => ({ lines: earnedLines(core, member) }),
  },
};
