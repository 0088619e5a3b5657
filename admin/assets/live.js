// Keeps a part of the page fresh while it is in view, since a QR code lasts only seconds.
const EVERY = 2000;

for (const part of document.querySelectorAll('[data-live]')) {
  const drawn = document.createElement('div');
  setInterval(async () => {
    const response = !document.hidden && (await fetch(part.dataset.live).catch(() => undefined));
    if (!response?.ok) return;
    drawn.innerHTML = await response.text();
    if (drawn.innerHTML !== part.innerHTML) part.replaceChildren(...drawn.childNodes);
  }, EVERY);
}
