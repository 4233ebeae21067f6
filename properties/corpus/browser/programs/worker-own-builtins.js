// A worker's changes to the built-ins and the page's do not meet.
Array.prototype.extra = 'page';
const worker = new Worker(URL.createObjectURL(new Blob([`Array.prototype.extra ??= 'worker'; Math.own = 1;
onmessage = e => postMessage([e.data.extra, Math.own]);`])));
worker.onmessage = e => console.log(e.data.join(), e.data.extra, String(Math.own));
worker.postMessage([]); worker.postMessage([]);
