const log = console.log;
outer: for (let i = 0; i < 3; i++) { for (const j of [0, 1, 2]) { if (j == 1) continue outer; if (i == 2) break outer; log(i, j); } }
block: { log('in'); break block; }
let n = 0; do { if (++n == 2) continue; log(n); } while (n < 3);
for (const v of [1, 2, 9]) switch (v) { case 1: log('one'); default: log('default'); break; case 2: log('two'); }
function order() { try { try { return 'a'; } finally { log('inner'); } } finally { log('outer'); } }
log(order());
function override() { for (;;) { try { throw 1; } finally { break; } } try { return 1; } finally { return 2; } }
log(override());
function kept() { let v = 1; try { return v; } finally { v = 2; } }
log(kept());
try { try { throw new Error('x'); } catch ({ message }) { throw message + 'y'; } finally { log('finally'); } } catch (e) { log(e); }
const noisy = { [Symbol.iterator]: () => ({ next: () => ({ value: 1 }), return() { log('closed'); return {}; } }) };
for (const v of noisy) break;
try { for (const v of noisy) throw 'thrown'; } catch (e) { log(e); }
(() => { for (const v of noisy) try { return; } finally { log('first'); } })();
const o = { a: 1, b: 2, c: 3, __proto__: { d: 4 } };
for (const k in o) { log(k); delete o.b; }
const growing = [1]; for (const v of growing) if (v < 3) growing.push(v + 1);
log(growing.join());
function deep() { deep(); }
try { deep(); } catch (e) { log(e.name, e.message); }
