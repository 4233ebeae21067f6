// Two chains of trips record the order in which they finish, so each history is a state.
const fs = require('node:fs');
const N = 20;

let history = 1;
let left = N;

function poll(id) {
  fs.stat(__filename, () => {
    if (left-- <= 0) return;
    history = history * 2 + id;
    poll(id);
  });
}

poll(0);
poll(1);
