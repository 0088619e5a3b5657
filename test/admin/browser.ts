import { parseHTML } from 'linkedom';

export const urlIn = (text) => /^https?:\/\/\S+$/m.exec(text)?.[0];

/** A browser without scripts: it keeps its cookie, follows redirects and submits forms. */
export function browser(origin) {
  const self = {
    origin,
    cookie: '',
    /** Resolves to { status, headers, path, html, text, document }. */
    async open(address, init = {}) {
      const url = new URL(address, origin);
      const headers = { cookie: self.cookie, ...init.headers };
      const response = await fetch(url, { ...init, headers, redirect: 'manual' });
      self.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? self.cookie;
      const html = await response.text();
      if (response.headers.has('location')) return self.open(response.headers.get('location'));
      const { document } = parseHTML(html);
      const text = document.querySelector('main')?.textContent.replace(/\s+/g, ' ') ?? html;
      self.page = { status: response.status, headers: response.headers, path: url.pathname, html, text, document };
      return self.page;
    },
    post: (path, fields, headers) => self.open(path, { method: 'POST', body: new URLSearchParams(fields), headers }),
    /** Submits the form that has this button. `values` go by the end of their field's name. */
    submit(label, values = {}) {
      const button = [...self.page.document.querySelectorAll('button')].find((each) => each.textContent === label);
      if (!button) throw new Error(`No button "${label}" in: ${self.page.text}`);
      const form = button.closest('form');
      const fields = [...form.querySelectorAll('[name]:not([disabled])')].flatMap((field) => {
        const name = field.getAttribute('name');
        const given = values[name.split('.').at(-1)];
        if (/checkbox|radio/.test(field.getAttribute('type'))) {
          return (given ? given === field.value : field.hasAttribute('checked')) ? [[name, field.value]] : [];
        }
        return [[name, given ?? field.value ?? '']];
      });
      return self.post(form.getAttribute('action'), fields, { origin });
    },
    get csrf() {
      return self.page.document.querySelector('[name=csrf]').value;
    },
  };
  return self;
}

/** Asks for a link in a person's chat, and signs a new browser in with it. */
export async function signIn(person, values) {
  const link = urlIn(await person.say('/admin'));
  const visitor = browser(new URL(link).origin);
  await visitor.open(link);
  await visitor.submit('Sign in', values);
  return visitor;
}
