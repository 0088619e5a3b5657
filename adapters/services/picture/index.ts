import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { Painter } from '../../../domain/pictures/ports.ts';

/** Each picture gets a thread of its own, which takes the rasteriser's memory with it. `script` is the built worker. */
export function painter(script: string): Painter {
  const oneAtATime = new PQueue({ concurrency: 1 });
  return (name, svg) =>
    oneAtATime.add(async () => {
      const [png] = await once(new Worker(script, { workerData: svg }), 'message');
      return { name: `${name}.png`, mime: 'image/png', base64: Buffer.from(png).toString('base64') };
    });
}
