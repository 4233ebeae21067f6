import greet, { count, increment } from './modules/counter.mjs';
import * as all from './modules/barrel.mjs';
import { even } from './modules/even.mjs';
import './modules/slow.mjs';
import './modules/quick.mjs';
increment();
console.log(greet(), greet.name, count, all.count, all.counter.count, Object.keys(all).join(), even(4), this);
try { count = 1; } catch (e) { console.log(e.message); }
console.log(await Promise.resolve('awaited'), all[Symbol.toStringTag]);
