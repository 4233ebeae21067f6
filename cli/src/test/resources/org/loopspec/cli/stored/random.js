const start = Date.now();
console.log(Math.random() < 0.5 ? 'heads' : 'tails');
setTimeout(() => console.log(Date.now() - start < 50 ? 'in time' : 'late'), 10);
