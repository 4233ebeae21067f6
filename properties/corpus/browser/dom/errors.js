// A wrong call throws the exception that the standard names.
const box = document.createElement('div');
for (const attempt of [
  () => box.appendChild(null),
  () => box.appendChild(),
  () => box.appendChild(box),
  () => box.removeChild(document.body),
  () => box.insertBefore(document.createElement('p'), document.body),
  () => new Text('a').appendChild(box),
  () => document.appendChild(box),
  () => document.createElement('a b'),
  () => box.setAttribute('a b', ''),
  () => box.classList.add(''),
  () => box.classList.add('a b'),
  () => box.querySelector('#1'),
  () => box.querySelector('a >'),
  () => box.querySelector(''),
  () => box.insertAdjacentHTML('afterend', ''),
  () => new MutationObserver(() => {}).observe(box, {}),
  () => new MutationObserver(() => {}).observe(box, { attributes: false, attributeOldValue: true }),
  () => new Node(),
  () => Node.prototype.appendChild.call({}, box),
  () => { box.dataset['a-b'] = 1; },
  () => { getComputedStyle(box).color = 'red'; },
]) {
  try { attempt(); console.log('no error'); } catch (error) { console.log(error.name, error instanceof DOMException); }
}
