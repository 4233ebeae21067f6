// Only messages whose target origin fits are delivered.
onmessage = e => console.log(e.data, e.origin === location.origin, e.source === window, e.ports.length);
postMessage('wrong', 'https://example.com'); postMessage('slash', '/'); postMessage('own', location.origin); postMessage('default'); postMessage('options', { targetOrigin: '*' });
try { postMessage(1, 'nonsense'); } catch (e) { console.log(e.name); }
