import { painter } from '../../adapters/services/picture/index.ts';
import { shipped } from '../paths.ts';

export const paint = painter(shipped('dist/picture.js'));
