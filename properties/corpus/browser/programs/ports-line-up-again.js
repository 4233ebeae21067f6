// By the standard two bursts keep their order. Browsers interleave them, each in its own way.
const channels = { a: new MessageChannel(), b: new MessageChannel() };
channels.a.port2.onmessage = channels.b.port2.onmessage = event => console.log(event.data);
for (const name of ['a1', 'a2', 'a3', 'b1', 'b2']) channels[name[0]].port1.postMessage(name);
