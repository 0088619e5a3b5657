import type { Attachment, Outgoing } from '../../../domain/core/index.ts';

/** What shows or plays in the chat, and up to how many bytes. Anything else is a document. */
const MEDIA: Record<string, [type: string, bytes: number]> = {
  'image/png': ['image', 5e6],
  'image/jpeg': ['image', 5e6],
  'audio/ogg': ['audio', 16e6],
  'audio/mpeg': ['audio', 16e6],
  'audio/mp4': ['audio', 16e6],
  'video/mp4': ['video', 16e6],
};

/** Meta takes only a few types of document, and plain text is one. */
const TEXT = /^text\/|json|yaml|xml$|javascript/;

export function textContent({ text, choices }: Outgoing): object {
  if (!choices) return { type: 'text', text: { body: text, preview_url: false } };
  const rows = choices.options.map(({ token, label }) => ({ id: token, title: label }));
  const widget =
    choices.style === 'buttons'
      ? { type: 'button', action: { buttons: rows.map((reply) => ({ type: 'reply', reply })) } }
      : { type: 'list', action: { button: choices.title, sections: [{ rows }] } };
  return { type: 'interactive', interactive: { ...widget, body: { text } } };
}

export function uploadForm({ name, mime, base64 }: Attachment): FormData {
  const type = TEXT.test(mime) ? 'text/plain' : mime;
  const form = new FormData();
  form.set('messaging_product', 'whatsapp');
  form.set('type', type);
  form.set('file', new Blob([Buffer.from(base64, 'base64')], { type }), name);
  return form;
}

export function fileContent({ name, mime, base64 }: Attachment, id: string): object {
  const [type, most] = MEDIA[mime] ?? ['document', 0];
  return Buffer.byteLength(base64, 'base64') < most
    ? { type, [type]: { id } }
    : { type: 'document', document: { id, filename: name } };
}
