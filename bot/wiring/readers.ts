import { transcriber } from '../../adapters/models/transcription.ts';
import { pdfReader } from '../../adapters/services/pdf/index.ts';
import type { Readers } from '../../domain/attachments/ports.ts';
import { shipped } from '../paths.ts';

export const readers: Readers = { transcriber, pdf: pdfReader(shipped('dist/pdf.js')) };
