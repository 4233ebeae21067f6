const counts = new Map();
const names = new Set();
const latest = {};
let total = 0;
for (let round = 0; round < 60; round++) {
  for (let i = 0; i < 1e5; i++) {
    const key = (i * 7919) % 5003;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    names.add(`name ${key}`);
    latest[`slot${key % 300}`] = i;
  }
  for (const [key, count] of counts) total += key * count;
  for (const slot in latest) total += latest[slot];
}
console.log(`${total} ${names.size}`);
