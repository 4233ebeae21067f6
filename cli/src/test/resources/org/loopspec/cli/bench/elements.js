const N = 100000;

const items = [];
for (let i = 0; i < N; i++) items.push(i);
console.log(items.map((x) => x * 2).filter((x) => x % 3 === 0).reduce((a, b) => a + b, 0));
