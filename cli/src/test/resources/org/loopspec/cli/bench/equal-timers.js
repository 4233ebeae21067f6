const N = 1000;

for (let i = 0; i < N; i++) setTimeout(() => console.log(i), 10);
