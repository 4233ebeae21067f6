let late = false;
setTimeout(() => { late = true; }, 5);
setImmediate(function spin() {
  if (late) process.nextTick(spin);
  else console.log('free');
});
