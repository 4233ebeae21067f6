const N = 1000;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function main() {
  for (let i = 0; i < N; i++) {
    await sleep(10);
    console.log(i);
  }
}

main();
