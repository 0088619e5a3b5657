import { DateTime } from 'luxon';
import { gmail } from '../../../domain/catalogue/index.ts';
import {
  accountKind,
  type Call,
  type Feature,
  type Handler,
  handler,
  OutcomeUnknown,
  RetryLater,
} from '../../../domain/core/index.ts';
import { googleSignIn } from '../google/index.ts';
import type { Reader } from '../web/index.ts';
import { mailAccount, senderOf } from './account.ts';
import { cancelHeld, heldRun, hold, outgoing, release } from './held.ts';
import type { Mailbox } from './mailbox.ts';
import { find } from './message.ts';
import { byEmail } from './notices.ts';
import { closeMailboxes, withMailbox } from './pool.ts';
import { pubsubAccount } from './pubsub.ts';
import { archive, destroy, label, putBack, trash, unlabel } from './sorting.ts';

const OK = { ok: true };

const sending = () => import('./sending.ts');

const account = accountKind({
  kind: 'mail',
  schema: mailAccount,
  secrets: ['password', 'refresh_token'],
  oauth: googleSignIn('https://mail.google.com/'),
  async check(account, caller) {
    const [{ Mailbox }, { deliver }] = await Promise.all([import('./mailbox.ts'), import('./smtp.ts')]);
    const sender = senderOf({ ...caller, account });
    (await Mailbox.connect(sender)).client.close();
    await deliver(sender);
  },
});

async function change(call: Omit<Call, 'run' | 'keep'>, work: (mailbox: Mailbox) => Promise<void>): Promise<typeof OK> {
  await withMailbox(senderOf(call), work);
  return OK;
}

const toTrash = ({ id }: { id: string }, call: Call): Promise<typeof OK> =>
  change(call, (mailbox) => trash(mailbox, id, call.keep));

const moveBack: Handler<typeof gmail.trash>['undo'] = async ({ args, memo }, call) => {
  await change(call, (mailbox) => putBack(mailbox, args.id, memo));
};

const search = (reader: Reader): Handler =>
  handler(gmail.search, {
    async perform(wanted, call) {
      const { searchMail } = await import('./results.ts');
      const sender = senderOf(call);
      const { zone } = call.person;
      const searcher = {
        address: sender.account.address,
        now: DateTime.fromMillis(call.core.clock.now(), { zone }),
        zone,
      };
      return withMailbox(sender, (mailbox) => searchMail(reader, mailbox, wanted, searcher));
    },
  });

const changes = [
  handler(gmail.archive, {
    effect: 'idempotent',
    perform: ({ id }, call) => change(call, (mailbox) => archive(mailbox, id, call.keep)),
    undo: moveBack,
  }),
  handler(gmail.trash, { effect: 'idempotent', perform: toTrash, undo: moveBack }),
  handler(gmail.label, {
    effect: 'idempotent',
    perform: (args, call) => change(call, (mailbox) => label(mailbox, args.id, args.label, call.keep)),
    undo: async ({ args, memo }, call) => void (await change(call, (mailbox) => unlabel(mailbox, args.id, memo))),
  }),
  handler(gmail.delete, {
    perform: ({ id }, call) =>
      change(call, (mailbox) =>
        destroy(mailbox, id).catch((error: unknown) => {
          const failure = mailbox.failureOf(error);
          throw failure instanceof RetryLater ? new OutcomeUnknown(failure.text) : failure;
        }),
      ),
    soften: toTrash,
    undo: moveBack,
    check: ({ id }, call) => withMailbox(senderOf(call), async (mailbox) => ((await find(mailbox, id)) ? null : OK)),
  }),
  handler(gmail.draft, {
    effect: 'idempotent',
    async perform(mail, call) {
      const key = call.idempotencyKey;
      await call.keep({ key });
      await (await sending()).draft(senderOf(call), { ...mail, key });
      return OK;
    },
    undo: async ({ memo }, call) => (await sending()).discardDraft(senderOf(call), Object(memo).key),
  }),
  handler(gmail.send, {
    async perform(mail, call) {
      await (await sending()).send(senderOf(call), { ...mail, key: call.idempotencyKey }, () =>
        call.keep({ left: true }),
      );
      return OK;
    },
    async soften(mail, call) {
      (await sending()).recipientsOf(mail.to);
      await hold({ ...mail, key: call.idempotencyKey }, call);
      return OK;
    },
    undo: ({ memo }, { core }) => release(core, Object(memo).held),
    async check(_mail, call, memo) {
      if (!Object(memo).left) return (await heldRun(call.core, call.idempotencyKey)) ? OK : null;
      // A mail that is not in Sent may have gone all the same.
      return (await (await sending()).isInSent(senderOf(call), call.idempotencyKey)) ? OK : undefined;
    },
  }),
  handler(gmail.unsubscribe, {
    perform: async ({ id }, call) => ({
      ...OK,
      method: await (await sending()).unsubscribe(senderOf(call), id, call.idempotencyKey),
    }),
  }),
];

export const mailServices = (reader: Reader): Feature => ({
  accounts: [account, pubsubAccount],
  handlers: [search(reader), ...changes],
  runs: [outgoing],
  controls: [cancelHeld],
  pushes: [
    {
      capability: gmail.search.name,
      account: 'mail',
      listen: async (link) => (await import('./push.ts')).listen(link),
    },
  ],
  destinations: byEmail,
  stop: closeMailboxes,
});
