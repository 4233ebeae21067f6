const log = (...values) => console.log(JSON.stringify(values));
function* inner() { try { log(yield 1); yield 2; } catch (e) { log('caught', e); yield 3; } finally { log('inner ends'); } return 4; }
function* outer() { try { log(yield* inner()); yield 5; } finally { yield 'cleanup'; } }
log(...outer());
let g = outer(); log(g.next(), g.next('sent'), g.throw('x'), g.next(), g.next(), g.next());
g = outer(); log(g.next(), g.return(9), g.next(), g.next());
g = outer(); log(g.return(1), g.next());
g = (function* () { g.next(); })(); try { g.next(); } catch (e) { log(e.message); }
function* pending() { return [yield 1, yield 2].concat(10 + (yield 3)); }
g = pending(); log(g.next(), g.next('a'), g.next('b'), g.next(1));
const [first] = inner(); log(first, String(g));
