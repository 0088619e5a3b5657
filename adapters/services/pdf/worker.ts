/** Reads one PDF's text, page by page until there is enough, and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

const { bytes, most } = workerData as { bytes: Uint8Array; most: number };
const pdf = await getDocumentProxy(bytes, { isEvalSupported: false, verbosity: 0 });
let text = '';
for (let page = 1; page <= pdf.numPages && text.length <= most; page++) {
  const { items } = await (await pdf.getPage(page)).getTextContent();
  const words = items.map(({ str, hasEOL }: { str: string; hasEOL: boolean }) => (hasEOL ? `${str}\n` : str));
  text = `${text}\n\n${words.join('')}`.trim();
}
parentPort?.postMessage(text);
