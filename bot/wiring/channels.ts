import { telegram } from '../../adapters/channels/telegram/index.ts';
import type { ChannelKind } from '../../domain/core/index.ts';

export const channels: ChannelKind[] = [telegram];
