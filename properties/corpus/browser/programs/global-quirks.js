// The window's own properties and receivers.
var name = 1, status = 2, self = this;
function f() { return this === window; }
console.log(typeof name, typeof status, f(), self === globalThis, window.f === f, typeof setImmediate, typeof process, typeof require);
console.log(String(window), window instanceof Window, window instanceof EventTarget, 'requestIdleCallback' in window, 'indexedDB' in window);
for (var i = 0; i < 2; i++) setTimeout(function () { 'use strict'; console.log(i, this === window); });
setTimeout('console.log("from a string")');
try { ({ setTimeout }).setTimeout(f); } catch (e) { console.log(e.name); }
