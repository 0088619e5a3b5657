import {
  clip,
  type Limits,
  type Line,
  type Outgoing,
  type Renderer,
  type Span,
  type Text,
  type Translator,
  t,
} from '../../domain/core/index.ts';
import { joinSpans, markdownSpans } from './markdown.ts';
import { split, textOf } from './split.ts';

export function lineSpans(line: Line, words: (text: Text) => string): Span[] {
  if (typeof line === 'string') return [{ text: line }];
  if ('title' in line) return [{ text: words(line.title), bold: true }];
  if ('bullet' in line) return [{ text: `• ${words(line.bullet)}` }];
  if ('markdown' in line) return markdownSpans(line.markdown);
  if ('code' in line) return [{ text: line.code, code: 'block' }];
  return [{ text: words(line) }];
}

/** Buttons if they all fit, or else a list, or else neither. */
function widgetFor(count: number, { buttons, list }: Limits): { style: 'buttons' | 'list'; label: number } | undefined {
  if (buttons && count <= buttons.count) return { style: 'buttons', label: buttons.label };
  return list && count <= list.count ? { style: 'list', label: list.label } : undefined;
}

/** An avatar that is a picture's address cannot be shown in text. */
const signature = ({ name, avatar }: NonNullable<Outgoing['persona']>): string =>
  avatar && !URL.canParse(avatar) ? `${avatar} ${name}` : name;

const COMMAND = /(?<=^|[\s“"(])\/([a-z]+)\b(?![/.]\w)/g;

/** Respells the commands that the catalogue names. What was written into the message stays as it is. */
function withMark(words: string, text: Text, mark?: string): string {
  if (!mark || typeof text === 'string') return words;
  const written = JSON.stringify(text);
  return words.replace(COMMAND, (command, name: string) => (written.includes(command) ? command : mark + name));
}

/** Turns a View into a channel's messages. Whatever the limits, no text and no choice is dropped. */
export const renderer =
  (translator: Translator): Renderer =>
  (view, reader, channel, token) => {
    const { limits } = channel;
    const words = (text: Text): string => withMark(translator.translate(text, reader), text, limits.commandMark);
    const lines = view.lines.map((line) => lineSpans(line, words));
    if (view.persona && !limits.personas) lines.unshift([{ text: signature(view.persona), bold: true }]);
    const labels = (view.choices ?? []).map(({ label }) => words(label).replace(/\s+/g, ' ').trim() || '…');
    const widget = labels.length > 0 ? widgetFor(labels.length, limits) : undefined;

    // Labels that a widget would cut short or confuse are numbered, and spelled out in the text.
    const spelledOut =
      labels.length > 0 &&
      (!widget || labels.some((label) => label.length > widget.label) || new Set(labels).size < labels.length);
    const numbered = labels.map((label, index) => `${index + 1}. ${label}`);
    if (spelledOut && view.awaits) {
      // In a form a number is the value, so its choices go by name.
      lines.push([{ text: words(t('choose-by-name', { names: { join: labels, with: ' / ' } })) }]);
    } else if (spelledOut) {
      lines.push([{ text: ['', ...numbered, ...(widget ? [] : [words(t('choose-by-number'))])].join('\n') }]);
    }

    const format = (spans: Span[]): string => channel.format(spans.filter(({ text }) => text !== ''));
    const measure = (spans: Span[]): number => limits.measure?.(format(spans)) ?? format(spans).length;
    const parts = split(joinSpans(lines, '\n'), limits.text, measure);
    if (widget && limits.textWithChoices) parts.push(...split(parts.pop() ?? [], limits.textWithChoices, measure));

    const persona = limits.personas ? view.persona : undefined;
    const texts: Outgoing[] = parts
      .filter((part) => textOf(part).trim())
      .map((part) => ({ text: format(part), persona }));
    if (widget) {
      const options = (spelledOut ? numbered : labels).map((label, index) => ({
        token: token(index),
        label: clip(label, widget.label),
      }));
      const title = clip(words(t('choose')), limits.list?.title ?? Infinity);
      texts.push({
        ...(texts.pop() ?? { text: format([{ text: title }]), persona }),
        choices: { style: widget.style, title, options },
      });
    }
    return [...(view.files ?? []).map((file) => ({ text: '', file, persona })), ...texts];
  };
