import { webServices } from '../../adapters/services/web/index.ts';
import type { Feature } from '../../domain/core/index.ts';

/** The handlers and accounts of outside services. */
export const services: Feature[] = [webServices];
