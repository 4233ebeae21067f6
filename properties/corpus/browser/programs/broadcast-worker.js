// A broadcast reaches a worker and comes back.
const channel = new BroadcastChannel('room');
channel.onmessage = e => { console.log('page heard', e.data); if (e.data === 'hi') channel.postMessage('welcome'); };
new Worker(URL.createObjectURL(new Blob([`const c = new BroadcastChannel('room'); c.onmessage = e => c.postMessage('thanks for ' + e.data); c.postMessage('hi');`])));
