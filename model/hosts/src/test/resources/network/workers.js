// A worker has globals of its own, takes over a port, reports its error, and can be stopped.
const { once } = require('events');
const { MessageChannel, Worker, isMainThread, parentPort, receiveMessageOnPort, workerData } = require('worker_threads');

async function main() {
  Array.prototype.marked = true;
  const { port1, port2 } = new MessageChannel();
  const bytes = new ArrayBuffer(4);
  port1.postMessage('waiting');
  const worker = new Worker(__filename, { workerData: { port: port2, bytes }, transferList: [port2, bytes] });
  console.log(bytes.byteLength, (await once(port1, 'message'))[0]);
  worker.postMessage('fail');
  const exit = new Promise((resolve) => worker.on('exit', resolve));
  const [error] = await once(worker, 'error');
  console.log(error instanceof RangeError, error.message, error.code, await exit);

  const idle = new Worker("require('worker_threads').parentPort.postMessage(1); setInterval(() => {}, 1e6)", { eval: true });
  await once(idle, 'message');
  console.log(await idle.terminate());
}

if (isMainThread) {
  main();
} else {
  const { port, bytes } = workerData;
  port.postMessage([receiveMessageOnPort(port).message, bytes.byteLength, 'marked' in []]);
  parentPort.on('message', (message) => {
    throw Object.assign(new RangeError(message), { code: 'E' });
  });
}
