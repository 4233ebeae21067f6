setTimeout(() => console.log('timeout'), 0);
requestAnimationFrame(() => console.log('frame'));
