// By the standard, a 0 ms interval waits for a 0 ms timer that its tick set.
let ticks = 0;
const id = setInterval(() => {
  console.log('tick', ++ticks);
  if (ticks === 2) clearInterval(id);
  else setTimeout(() => console.log('timeout'));
});
