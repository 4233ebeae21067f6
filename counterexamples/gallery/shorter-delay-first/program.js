setTimeout(() => console.log('timeout 1'), 5);
setTimeout(() => console.log('timeout 2'), 1);
