import { Hono } from 'hono';
import { html } from 'hono/html';
import { found, type Text, t } from '../domain/core/index.ts';
import type { ChannelForm, SetupState } from '../domain/setup/index.ts';
import { fields, steps } from './fields.ts';
import { actions, badge, button, card, form, type Html, page, paragraphs, rows } from './layout.ts';
import { entries, type Page, posted, read, type Site, submit, tr, type Visit } from './visit.ts';

const TONES = { up: 'good', down: 'bad', linking: 'wait', connecting: 'wait', off: 'plain' } as const;

function statusBadge(c: Visit, { status }: ChannelForm): Html {
  const state = status?.state ?? 'off';
  return badge(c, t('admin-channel-state', { state }), TONES[state]);
}

const channelsOf = async (c: Visit): Promise<ChannelForm[]> => (await read<SetupState>(c, 'setup.state')).channels;
const channelOf = async (c: Visit): Promise<ChannelForm> =>
  found((await channelsOf(c)).find(({ name }) => name === c.req.param('name')));

const pairButton = (c: Visit): Html => form(c, '/chats/pair', actions(button(c, t('admin-pair'), 'primary')));

async function qrCode(c: Visit, text: string): Promise<Html> {
  const { default: qrcode } = await import('qrcode');
  const svg = Buffer.from(await qrcode.toString(text, { type: 'svg' })).toString('base64');
  return html`${paragraphs(c, [t('setup-scan')])}
    <img class="qr" width="288" height="288" alt="${tr(c, 'admin-qr')}" src="data:image/svg+xml;base64,${svg}">`;
}

/** The part of a channel's page that live.js keeps fresh. */
async function status(c: Visit, channel: ChannelForm): Promise<Html> {
  const { status, lastError, webhook } = channel;
  const past = lastError && t('admin-last-error', { reason: lastError.reason, time: { time: lastError.at } });
  const trouble = status?.state === 'down' ? status.reason : past;
  return html`${statusBadge(c, channel)}${trouble && paragraphs(c, [trouble])}
    ${webhook && html`<p>${tr(c, 'admin-webhook')} <code class="copy">${webhook}</code></p>`}
    ${status?.state === 'linking' && (await qrCode(c, status.qr))}${status?.state === 'up' && pairButton(c)}`;
}

async function houseCards(c: Visit): Promise<Html[]> {
  const channels = (await channelsOf(c)).map((channel) => ({
    name: channel.title,
    path: `/chats/${channel.name}`,
    detail: channel.status?.state === 'down' ? channel.status.reason : undefined,
    end: statusBadge(c, channel),
  }));
  const role = (value: 'member' | 'guest') => html`<label class="tick">
    <input type="radio" name="role" value="${value}" ${value === 'member' && 'checked'}>${tr(c, `admin-invite-${value}`)}</label>`;
  const invite = html`<label>${tr(c, 'field-name')}<input name="name" required maxlength="60" autocomplete="off"></label>
    ${role('member')}${role('guest')}${actions(button(c, t('admin-invite-button')))}`;
  return [
    card(c, t('admin-chat-apps'), rows(c, channels)),
    card(c, t('admin-invite'), form(c, '/chats/invite', invite)),
  ];
}

const routes = new Hono<Site>()
  .get('/chats', async (c) => {
    const apps = await read<Text[]>(c, 'setup.paired');
    const paired = apps.length > 0 ? t('admin-paired', { apps: { list: apps } }) : t('admin-paired-none');
    const mine = card(c, t('admin-your-chats'), [...paragraphs(c, [paired]), pairButton(c)]);
    const house = c.var.viewer.person.role === 'owner' ? await houseCards(c) : [];
    return page(c, { title: t('admin-chats'), body: [mine, ...house] });
  })
  .post('/chats/pair', (c) => submit(c, { control: 'people.link' }, '/chats'))
  .post('/chats/invite', async (c) => {
    const { role, name = '' } = await posted(c);
    return submit(c, { control: 'people.pair', args: role === 'guest' ? { guest: name } : { member: name } }, '/chats');
  })
  .get('/chats/:name', async (c) => {
    const channel = await channelOf(c);
    const path = `/chats/${channel.name}`;
    const save = button(c, t('admin-check-save'), channel.ready ? 'plain' : 'primary');
    const live = html`<div data-live="${path}/status" aria-live="polite">${await status(c, channel)}</div>`;
    return page(c, {
      title: channel.title,
      up: { path: '/chats', label: t('admin-chats') },
      assets: ['live.js'],
      body: html`${channel.ready && card(c, t('admin-status'), live)}
        ${card(c, t('admin-set-up'), [steps(c, channel.steps), form(c, path, [fields(c, channel.fields), actions(save)])])}
        ${channel.ready && form(c, `${path}/disconnect`, button(c, t('admin-disconnect'), 'danger'))}`,
    });
  })
  .get('/chats/:name/status', async (c) => c.html(await status(c, await channelOf(c))))
  .post('/chats/:name', async (c) =>
    submit(c, { control: 'setup.channel', args: { ...c.req.param(), entries: await entries(c) } }, c.req.path),
  )
  .post('/chats/:name/disconnect', (c) =>
    submit(c, { control: 'setup.channel.disconnect', args: c.req.param() }, '/chats'),
  );

/** Pairing for everyone; the chat apps and invites for the owner. */
export const channels: Page = { routes, menu: { path: '/chats', label: 'admin-chats', who: 'guest' } };
