import type { Feature } from '../core/index.ts';
import { handlers, underReply } from './actions.ts';
import { browseControls, searchRun } from './browse.ts';
import { sourceControls } from './by-source.ts';
import { cardControls } from './card.ts';
import { factEntity } from './facts.ts';
import { historyControls } from './history.ts';
import { importList } from './import.ts';
import { LEARNING_SWITCH, learn, learnFromDecision, learnLater } from './learning.ts';
import { Meaning } from './meaning.ts';
import { merge } from './merge.ts';
import type { Embedder } from './ports.ts';
import { factLesson, preferenceLesson } from './review.ts';
import { briefing } from './search.ts';

/** Facts, with their sources and a trust that code assigns, and the preferences that Retinue learns. */
export function memory(embedder: Embedder): Feature {
  const meaning = new Meaning(embedder);
  const slowSearch = searchRun(meaning);
  return {
    handlers: handlers(meaning),
    controls: [
      ...cardControls,
      ...browseControls(meaning, slowSearch),
      importList,
      ...sourceControls,
      ...historyControls,
    ],
    runs: [slowSearch, meaning.backlog, merge, learn],
    decisions: [factLesson, preferenceLesson],
    entities: [factEntity],
    switches: [{ topic: LEARNING_SWITCH, who: 'guest' }],
    briefing,
    adds: { reply: underReply },
    on: {
      'run.ended': async ({ kind, personId }, core) => kind === 'chat.turn' && learnLater(core, personId),
      'decision.answered': learnFromDecision,
    },
  };
}
