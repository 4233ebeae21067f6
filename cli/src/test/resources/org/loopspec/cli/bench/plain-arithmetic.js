function countPrimes(limit) {
  const isPrime = new Array(limit).fill(true);
  let count = 0;
  for (let i = 2; i < limit; i++) {
    if (!isPrime[i]) continue;
    count++;
    for (let multiple = 2 * i; multiple < limit; multiple += i) isPrime[multiple] = false;
  }
  return count;
}

function escapeTime(x, y) {
  let [real, imaginary, steps] = [0, 0, 0];
  for (; steps < 100 && real * real + imaginary * imaginary < 4; steps++) {
    const next = real * real - imaginary * imaginary + x;
    imaginary = 2 * real * imaginary + y;
    real = next;
  }
  return steps;
}

let total = countPrimes(4e6);
for (let y = -1; y < 1; y += 0.003) for (let x = -2; x < 1; x += 0.003) total += escapeTime(x, y);
console.log(`${total}`);
