const log = console.log;
function counter() { let n = 0; return { up: () => ++n, get now() { return n; } }; }
const c = counter(); c.up(); c.up(); log(c.now);
const fs = [];
for (let i = 0; i < 3; i++) fs.push(() => i);
for (var j = 0; j < 3; j++) fs.push(() => j);
for (const k of [7, 8]) fs.push(() => k);
for (const k in { a: 1, b: 2 }) fs.push(() => k);
log(fs.map(f => f()).join());
log(typeof hoisted, typeof later, hoisted());
function hoisted() { return 'hoisted'; }
var later = 1;
{ log(inBlock()); function inBlock() { return 'block'; } }
log(inBlock());
const factorial = function self(n) { self = null; return n < 2 ? 1 : n * self(n - 1); };
log(factorial(5), factorial.name, (() => {}).name === '', (function () {}).length);
function defaults(a, b = a + 1, { c = b * 2 } = {}, ...rest) { var a; return [a, b, c, rest.length].join(); }
log(defaults(1), defaults(1, 5, { c: 0 }, 1, 2), defaults.length);
function named(f = () => {}) { return f.name; }
log(named());
function mapped(a, b) { arguments[0] = 'x'; b = 'y'; return a + arguments[1] + arguments.length; }
function unmapped(a) { 'use strict'; arguments[0] = 'x'; return a; }
log(mapped(1, 2), mapped(1), unmapped(1));
function viaArrow() { return (() => arguments[0] + this.v)(); }
log(viaArrow.call({ v: 1 }, 2));
function Target() { this.made = new.target === Target; }
log(new Target().made, (function () { return this === globalThis; })(), (function () { 'use strict'; return this; })());
let x = 1;
log(x + (x = 5) + x, x++ + x, x);
log(String(function  spaced ( a ) { return a }), String(async (a) => a + `x`), String({ async *m() { } }.m), String(() => 'a'));
