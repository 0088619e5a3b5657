// Dragging one card onto another fills in the form below the chart, and sends it.
const chart = document.querySelector('.chart');
const form = document.querySelector('.mover')?.closest('form');
let dragged;

/** The card under the pointer, unless it is the dragged one or below it. */
function bossAt({ target }) {
  const seat = target.closest?.('.seat');
  return dragged && seat && !dragged.parentElement.contains(seat) ? seat : undefined;
}

chart.scrollLeft = (chart.scrollWidth - chart.clientWidth) / 2;

chart.addEventListener('dragstart', (event) => {
  dragged = event.target.closest?.('.seat[draggable="true"]');
  dragged?.parentElement.classList.add('dragged');
});
chart.addEventListener('dragend', () => {
  for (const marked of chart.querySelectorAll('.dragged, .target')) marked.classList.remove('dragged', 'target');
  dragged = undefined;
});
chart.addEventListener('dragover', (event) => {
  chart.querySelector('.target')?.classList.remove('target');
  const boss = bossAt(event);
  if (!boss) return;
  event.preventDefault();
  boss.classList.add('target');
});
chart.addEventListener('drop', (event) => {
  const boss = bossAt(event);
  if (!boss) return;
  event.preventDefault();
  form.elements.memberId.value = dragged.dataset.id;
  form.elements.bossId.value = boss.dataset.id;
  form.requestSubmit();
});
