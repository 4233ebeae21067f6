// Microtasks come first, and four kinds of task race.
requestIdleCallback(() => console.log('idle'));
requestAnimationFrame(() => console.log('frame'));
setTimeout(() => console.log('timeout'));
const channel = new MessageChannel();
channel.port1.onmessage = () => console.log('channel');
channel.port2.postMessage(null);
Promise.resolve().then(() => console.log('promise'));
const node = document.createTextNode('');
new MutationObserver(() => console.log('mutation')).observe(node, { characterData: true });
node.data = '1';
