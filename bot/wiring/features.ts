import { telegram } from '../../adapters/channels/telegram/index.ts';
import { claudeCode } from '../../adapters/coders/claude.ts';
import { codex } from '../../adapters/coders/codex.ts';
import { opencode } from '../../adapters/coders/opencode.ts';
import { worktrees } from '../../adapters/coders/worktrees.ts';
import { embeddings } from '../../adapters/models/embeddings.ts';
import { chromiumBrowser } from '../../adapters/services/browser/index.ts';
import { openMeteo } from '../../adapters/services/geocoder/index.ts';
import { realGit } from '../../adapters/services/git/index.ts';
import { linkedinPage } from '../../adapters/services/linkedin/index.ts';
import { connectMcp } from '../../adapters/services/mcp/index.ts';
import { studio } from '../../adapters/services/media/index.ts';
import { voice } from '../../adapters/services/speech/index.ts';
import { youtubeChannel } from '../../adapters/services/youtube/index.ts';
import { admin } from '../../admin/index.ts';
import { activity } from '../../domain/activity/index.ts';
import { approvals } from '../../domain/approvals/index.ts';
import { attachments } from '../../domain/attachments/index.ts';
import { audio } from '../../domain/audio/index.ts';
import { catalogue } from '../../domain/catalogue/index.ts';
import { chat } from '../../domain/chat/index.ts';
import { coding } from '../../domain/coding/index.ts';
import { companies } from '../../domain/companies/index.ts';
import { compiler } from '../../domain/compiler/index.ts';
import { connections } from '../../domain/connections/index.ts';
import type { Feature } from '../../domain/core/index.ts';
import { costs } from '../../domain/costs/index.ts';
import { destinations, extraBots } from '../../domain/destinations/index.ts';
import { finance } from '../../domain/finance/index.ts';
import { gallery } from '../../domain/gallery/index.ts';
import { governance } from '../../domain/governance/index.ts';
import { groups } from '../../domain/groups/index.ts';
import { inspect } from '../../domain/inspect/index.ts';
import { jobs } from '../../domain/jobs/index.ts';
import { lessons } from '../../domain/lessons/index.ts';
import { mcp } from '../../domain/mcp/index.ts';
import { media, publishing } from '../../domain/media/index.ts';
import { meetings } from '../../domain/meetings/index.ts';
import { memory } from '../../domain/memory/index.ts';
import { notes } from '../../domain/notes/index.ts';
import { notices } from '../../domain/notices/index.ts';
import { people } from '../../domain/people/index.ts';
import { product } from '../../domain/product/index.ts';
import { reminders } from '../../domain/reminders/index.ts';
import { repair } from '../../domain/repair/index.ts';
import { reports } from '../../domain/reports/index.ts';
import { repository } from '../../domain/repository/index.ts';
import { resources } from '../../domain/resources/index.ts';
import { settingsOfRoutines } from '../../domain/routine-settings/index.ts';
import { routines } from '../../domain/routines/index.ts';
import { settings } from '../../domain/settings/index.ts';
import { setup } from '../../domain/setup/index.ts';
import { showcase } from '../../domain/showcase/index.ts';
import { signin } from '../../domain/signin/index.ts';
import { suggestions } from '../../domain/suggestions/index.ts';
import { triggers } from '../../domain/triggers/index.ts';
import { upkeep } from '../../domain/upkeep/index.ts';
import { work } from '../../domain/work/index.ts';
import { commands } from '../commands.ts';
import { shipped } from '../paths.ts';
import { router } from '../routing/router.ts';
import { paint } from './painter.ts';
import { readers } from './readers.ts';
import { sandbox } from './sandbox.ts';
import { services } from './services.ts';

/** Commands are listed in this order, and a message goes to the first feature that hears it. */
export const features = (): Feature[] => [
  router,
  commands,
  catalogue,
  ...services,
  approvals,
  routines(sandbox),
  triggers(),
  settingsOfRoutines(openMeteo),
  compiler(sandbox),
  repair(sandbox),
  gallery({ folder: shipped('gallery'), sandbox, geocoder: openMeteo }),
  repository(realGit, sandbox),
  jobs,
  suggestions,
  notices,
  audio(voice),
  reminders,
  memory(embeddings),
  lessons,
  companies(shipped('templates'), paint),
  work,
  coding([claudeCode, codex, opencode], worktrees),
  notes,
  meetings,
  reports,
  media(voice, chromiumBrowser(), studio),
  publishing(youtubeChannel, linkedinPage),
  product,
  governance,
  finance(paint),
  showcase,
  costs,
  activity,
  people,
  groups,
  settings,
  destinations,
  extraBots(telegram, 'TELEGRAM_BOT_TOKEN'),
  setup(embeddings),
  connections,
  mcp(connectMcp),
  signin,
  upkeep(),
  inspect(sandbox),
  admin(shipped('dist/assets')),
  resources,
  attachments(readers),
  // Last, since it hears whatever no other feature took.
  chat,
];
