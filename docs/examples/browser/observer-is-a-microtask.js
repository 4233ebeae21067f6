// A mutation observer is called from the microtask queue, at the place of the first mutation.
const note = document.createElement('p');
new MutationObserver(records => console.log('observer, records:', records.length)).observe(note, { attributes: true });
setTimeout(() => console.log('timer'));
queueMicrotask(() => console.log('earlier microtask'));
note.title = 'one';
queueMicrotask(() => console.log('later microtask'));
note.title = 'two';
