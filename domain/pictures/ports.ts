import type { Attachment } from '../core/index.ts';

/** The one font that a picture can use. It comes regular and bold. */
export const FONT = 'Inter';

/** Port: turns an SVG into `<name>.png`, at twice its size. It takes a moment, so never await it in a transaction. */
export type Painter = (name: string, svg: string) => Promise<Attachment>;
