import type { Feature } from '../core/index.ts';
import { askOwner, ownerQuestion } from './questions.ts';
import { senders } from './send.ts';

export { sendNotice } from './send.ts';

/** Messages and questions to the person for whom a routine or an agent works. */
export const notices: Feature = { handlers: [...senders, askOwner], decisions: [ownerQuestion] };
