// Shows each passkey form if this browser can use it, and fills it with the authenticator's answer.
const PARSERS = { create: 'parseCreationOptionsFromJSON', get: 'parseRequestOptionsFromJSON' };

async function answer(form, ceremony) {
  const body = new URLSearchParams(new FormData(form));
  const options = await (await fetch(`${form.action}/options`, { method: 'POST', body })).json();
  const credential = await navigator.credentials[ceremony]({
    publicKey: PublicKeyCredential[PARSERS[ceremony]](options),
  });
  form.elements.challenge.value = options.challenge;
  form.elements.answer.value = JSON.stringify(credential);
  form.submit();
}

for (const form of document.querySelectorAll('[data-passkey]')) {
  const ceremony = form.dataset.passkey;
  form.hidden = !window.PublicKeyCredential?.[PARSERS[ceremony]];
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    answer(form, ceremony).catch(() => {
      form.querySelector('[role=alert]').hidden = false;
    });
  });
}
