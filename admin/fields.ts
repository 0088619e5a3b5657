import { html } from 'hono/html';
import type { Field } from '../domain/connections/index.ts';
import type { Text } from '../domain/core/index.ts';
import type { Html } from './layout.ts';
import { tr, type Visit, words } from './visit.ts';

function input(c: Visit, { name, type, options, secret, optional, saved, fixed, value: now }: Field): Html {
  const value = c.var.viewer.memory.outcome?.entered?.[name] ?? now ?? '';
  const required = !optional && !saved;
  const common = html`name="${secret ? 'secret' : 'open'}.${name}" ${fixed ? 'disabled' : required && 'required'}`;
  const exact = html`autocapitalize="off" spellcheck="false"`;
  const choices =
    type === 'boolean'
      ? [
          ['false', tr(c, 'field-off')],
          ['true', tr(c, 'field-on')],
        ]
      : options?.map((option) => [option, option]);
  if (choices) {
    const option = ([each, label]: string[]) =>
      html`<option value="${each}" ${each === value && 'selected'}>${label}</option>`;
    return html`<select ${common}>${(optional && !now ? [['', '—'], ...choices] : choices).map(option)}</select>`;
  }
  if (type === 'lines') return html`<textarea ${common} ${exact} autocomplete="off" rows="3">${value}</textarea>`;
  // `new-password` stops a browser from filling in some other password that it knows.
  if (secret) return html`<input type="password" ${common} autocomplete="new-password">`;
  return html`<input type="${type}" ${common} ${exact} autocomplete="off" value="${value}">`;
}

function field(c: Visit, each: Field): Html {
  const note = each.fixed ? 'fixed' : each.saved ? 'saved' : each.optional && !each.secret && 'optional';
  return html`<label>${words(c, each.label)}${input(c, each)}
    ${note && html`<small>${tr(c, 'admin-field-note', { note })}</small>`}</label>`;
}

/** A form's fields, for `entries` to read back. Optional ones that hold nothing are folded away. */
export function fields(c: Visit, all: Field[]): Html {
  const entered = c.var.viewer.memory.outcome?.entered ?? {};
  const spare = ({ name, optional, saved, value, secret }: Field) =>
    optional && !secret && !saved && !value && !entered[name];
  const folded = all.every(spare) ? [] : all.filter(spare);
  return html`${all.filter((each) => !folded.includes(each)).map((each) => field(c, each))}
    ${folded.length > 0 && html`<details class="more"><summary>${tr(c, 'admin-more')}</summary>${folded.map((each) => field(c, each))}</details>`}`;
}

/** A message of instructions, as a list if its lines are numbered. */
export function steps(c: Visit, text: Text | undefined): Html {
  const [intro, ...items] = words(c, text ?? '').split(/^\d+\. /m);
  return html`${intro && html`<p>${intro.trim()}</p>`}
    ${items.length > 0 && html`<ol>${items.map((item) => html`<li>${item}</li>`)}</ol>`}`;
}
