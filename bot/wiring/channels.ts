import { baileys } from '../../adapters/channels/baileys/index.ts';
import { discord } from '../../adapters/channels/discord/index.ts';
import { signal } from '../../adapters/channels/signal/index.ts';
import { slack } from '../../adapters/channels/slack/index.ts';
import { telegram } from '../../adapters/channels/telegram/index.ts';
import { whatsapp } from '../../adapters/channels/whatsapp/index.ts';
import type { ChannelKind } from '../../domain/core/index.ts';

export const channels: ChannelKind[] = [telegram, whatsapp, baileys(), signal, slack, discord];
