const N = 100000;

for (let i = 0; i < N; i++) console.log(`line ${i}`);
