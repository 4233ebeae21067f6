// By the standard, the tick after a late one waits for an equal timer that was set before it.
let ticks = 0;
const id = setInterval(() => {
  console.log('tick', ++ticks);
  if (ticks === 2) clearInterval(id);
}, 20);
const end = performance.now() + 28;
while (performance.now() < end);
setTimeout(() => console.log('timeout'), 20);
