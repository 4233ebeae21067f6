// A closed channel neither sends nor gets what was on its way.
const a = new BroadcastChannel('x'), b = new BroadcastChannel('x');
b.onmessage = e => { console.log(e.data); b.close(); };
a.postMessage(1); a.postMessage(2); a.close();
try { a.postMessage(3); } catch (e) { console.log(e.name); }
