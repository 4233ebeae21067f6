// Calls to a worker transfer their buffers and come back in order.
const worker = new Worker('sum.worker.js', { name: 'adder' });
const waiting = new Map();
worker.addEventListener('message', ({ data }) => waiting.get(data.id)(data));
const call = (id, list) => new Promise(resolve => {
  const { buffer } = Int32Array.from(list);
  waiting.set(id, resolve);
  worker.postMessage({ id, buffer }, [buffer]);
  console.log('sent', id, buffer.byteLength);
});
Promise.all([call(1, [1, 2]), call(2, [3, 4])]).then(replies => { console.log(JSON.stringify(replies)); worker.terminate(); });
