// Every callback differs from the others and writes what they read, so each subset of them is a state.
const fs = require('node:fs');
const N = 20;

let finished = 0;
for (let i = 0; i < N; i++) {
  fs.stat(__filename, () => {
    finished |= 1 << i;
  });
}
