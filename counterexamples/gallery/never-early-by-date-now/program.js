const timed = Date.now();
setTimeout(() => {
  if (Date.now() - timed < 5) console.log('timed early');
  console.log('timed');
}, 5);
