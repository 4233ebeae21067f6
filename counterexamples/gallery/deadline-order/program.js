setTimeout(() => console.log('timeout 1'), 2);
setTimeout(() => console.log('timeout 2'), 1);
setTimeout(() => console.log('timeout 3'), 2);
