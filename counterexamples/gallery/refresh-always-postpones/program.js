setTimeout(() => {
  console.log('timeout 1');
  process.nextTick(() => {
    console.log('tick');
    timeout2.refresh();
  });
}, 5);
const timeout2 = setTimeout(() => console.log('timeout 2'), 5);
