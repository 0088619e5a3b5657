import { z } from 'zod';
import { code } from '../catalogue/index.ts';
import { actingIn } from '../companies/index.ts';
import { type Call, clip, type Handler, handler, MINUTE, PlanUsedUp, toMicro } from '../core/index.ts';
import { titleFrom } from '../work/index.ts';
import { askConsent } from './consent.ts';
import { metered } from './meter.ts';
import { holding, placeFor, targetOf } from './places.ts';
import type { Branch, Change, Coder, Worktrees } from './ports.ts';
import { checkVariables, setupOf } from './setup.ts';

const LONGEST_SUMMARY = 4000;
const LONGEST_UNDO = 10 * MINUTE;

const briefing = (instructions: string): string => `Change the files in this folder as the task below asks.
Nobody can answer questions. Do not commit or push: what you leave in the folder is committed for you, so remove any scratch files. Edits from an earlier attempt may be there already.
End with a few lines on what you changed and how you checked it.

# Task
${instructions}`;

const memoSchema = z.object({ before: z.string().nullable(), after: z.string() }).optional();

type Args = z.output<typeof code.workspace.input>;

export function workspace(coders: Coder[], worktrees: Worktrees): Handler {
  async function work(args: Args, call: Call, branch: Branch, earlier: boolean): Promise<Change & { summary: string }> {
    const { core, run, scope } = call;
    const { company, member } = await actingIn(core, scope);
    const setup = setupOf(coders, core, member);
    const variables = checkVariables(company.file.code_env);
    if (!setup.sandbox) await askConsent(call, company, member, setup.coder, args.repo);

    const { folder, commit } = await worktrees.open(branch, { base: args.base?.trim() || undefined, earlier });
    const { model, sandbox } = setup;
    const places = { home: core.home, place: branch.place, folder };
    const job = {
      model,
      sandbox,
      variables,
      ...places,
      instructions: briefing(args.instructions),
      settings: core.config,
    };
    const { text, cutShort } = await metered(run, setup, job, args.max_usd ? toMicro(args.max_usd) : undefined).catch(
      (error: unknown) => (error instanceof PlanUsedUp ? run.waitForPlan(error) : Promise.reject(error)),
    );
    const message = (args.message?.trim() || titleFrom(args.instructions)).replaceAll('\0', '');
    const warning = cutShort ? `Stopped early, so the work may be unfinished. ${core.english(cutShort)}\n` : '';
    return { ...(await commit(member.name, message)), summary: clip(warning + text, LONGEST_SUMMARY).trim() };
  }

  return handler(code.workspace, {
    // The commit is journalled before it is pushed, and pushing it twice changes nothing.
    effect: 'idempotent',
    async perform(args, call) {
      const { core, run, person, account, idempotencyKey } = call;
      const target = await targetOf(run, args.branch);
      const { branch: name, holder, earlier } = target;
      return holding(core, holder, async () => {
        const place = await placeFor(core, target, args.repo);
        const branch = { core, person, account, repo: args.repo, name, place, signal: run.signal };
        const { move, ...result } = await run.step(`coded ${idempotencyKey}`, () => work(args, call, branch, earlier));
        if (move) {
          await call.keep(move);
          await worktrees.push(branch, move);
        }
        return { branch: name, ...result, pushed: move !== undefined };
      });
    },
    async undo({ args: { repo }, result, memo }, { core, person, account, idempotencyKey: holder }) {
      const move = memoSchema.parse(memo);
      if (!move) return;
      await holding(core, holder, async () => {
        const place = await placeFor(core, { branch: result.branch, holder, earlier: false }, repo);
        const signal = AbortSignal.timeout(LONGEST_UNDO);
        await worktrees.takeBack({ core, person, account, repo, name: result.branch, place, signal }, move);
      });
    },
  });
}
