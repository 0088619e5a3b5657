import { chat } from './chat.ts';
import { coding } from './coding.ts';
import { companies } from './companies.ts';
import { conversation } from './conversation.ts';
import { decisions } from './decisions.ts';
import { governance } from './governance.ts';
import { house } from './house.ts';
import { ledger } from './ledger.ts';
import { lessons } from './lessons.ts';
import { mcp } from './mcp.ts';
import { media } from './media.ts';
import { memory } from './memory.ts';
import { people } from './people.ts';
import { product } from './product.ts';
import { repository } from './repository.ts';
import { revisions } from './revisions.ts';
import { routines } from './routines.ts';
import { rules } from './rules.ts';
import { runs } from './runs.ts';
import { signin } from './signin.ts';
import { suggestions } from './suggestions.ts';
import { triggers } from './triggers.ts';
import { work } from './work.ts';

/** Applied in this order, once each, by name. Times are milliseconds since the epoch; money is micro-dollars. */
export const MIGRATIONS: Record<string, string> = {
  house,
  runs,
  decisions,
  ledger,
  revisions,
  conversation,
  people,
  chat,
  routines,
  triggers,
  repository,
  rules,
  lessons,
  suggestions,
  memory,
  signin,
  mcp,
  companies,
  work,
  coding,
  governance,
  media,
  product,
};
