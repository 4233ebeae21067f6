import { even, late } from './even.mjs';
export function odd(n) { return n !== 0 && even(n - 1); }
console.log('a function of a cycle is there early:', even(2));
try { late; } catch (e) { console.log(e.message); }
