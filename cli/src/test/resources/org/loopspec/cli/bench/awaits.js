const N = 100000;

async function main() {
  let sum = 0;
  for (let i = 0; i < N; i++) sum += await i;
  console.log(sum);
}

main();
