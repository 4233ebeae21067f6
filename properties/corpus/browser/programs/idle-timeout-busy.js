// An idle callback that messages keep out runs by its timeout.
let done = false;
requestIdleCallback(d => { done = true; console.log('timed out', String(d.didTimeout)); }, { timeout: 10 });
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => { const end = performance.now() + 5; while (performance.now() < end); if (!done) port1.postMessage(0); };
port1.postMessage(0);
