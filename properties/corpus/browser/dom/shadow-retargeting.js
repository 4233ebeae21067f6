const host = document.body.appendChild(document.createElement('div'));
host.innerHTML = '<b slot="s"></b><i></i>';
const root = host.attachShadow({ mode: 'closed' });
root.innerHTML = '<p><slot name="s"></slot><button></button><input></p>';
const name = (node) => node?.localName ?? (node === root ? 'root' : node === null ? 'null' : 'outer');
for (const target of [document.body, host, root, root.firstChild]) {
  for (const type of ['ping', 'focusin', 'slotchange']) {
    target.addEventListener(type, (event) =>
      console.log(type, name(target), name(event.target), event.eventPhase, event.composedPath().length));
  }
}
const button = root.querySelector('button');
for (const init of [{ bubbles: true }, { composed: true }, { bubbles: true, composed: true }]) {
  const event = new Event('ping', init);
  button.dispatchEvent(event);
  console.log('afterwards', name(event.target));
}
host.firstChild.dispatchEvent(new Event('ping', { bubbles: true }));
console.log(host.shadowRoot, host.firstChild.assignedSlot, root.querySelector('slot').assignedNodes().length);
new MutationObserver(() => console.log('observer')).observe(host, { childList: true });
queueMicrotask(() => { host.firstChild.remove(); queueMicrotask(() => console.log('later microtask')); });
