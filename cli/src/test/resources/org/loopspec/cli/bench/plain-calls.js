const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
const compose = (f, g) => (x) => f(g(x));

const step = compose((x) => x % 1000, (x) => x * 3 + 1);
let last = 1;
for (let i = 0; i < 8e6; i++) last = step(last);
console.log(`${fibonacci(35)} ${last}`);
