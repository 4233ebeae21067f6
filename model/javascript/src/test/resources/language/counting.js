// Loops that only count are done at once, and must leave what their iterations would.
const log = (...values) => console.log(values.join(' '));
let i, sum, count;
for (i = 0; i < 1e9; i++); log(i);
for (i = 5, count = 0; i <= 3 * 10 ** 8; i++) count--; log(i, count);
for (i = -7, sum = 1; i < 1e7; ++i) { sum += i; } log(i, sum);
for (i = 0, sum = 2 ** 53 - 9e9; i < 2e5; i += 1) { sum += i; } log(i, sum);
for (i = 0, sum = 0; i < 12345.5; i++) sum += 0.1; log(i, sum);
for (i = 0.5, sum = 0; i < 5000; i++) sum += i; log(i, sum);
for (i = 0, sum = ''; i < 2000; i++) sum += i; log(i, sum.length);
for (i = 0, sum = 0n; i < 2000; i++) sum++; log(i, sum);
i = count = 0; const limit = 2e9; while (i < limit) { count += 2; i++; } log(i, count);
i = sum = 0; while (i < 5000) { i++; sum += i; } log(i, sum);
i = 0; do i++; while (i < 1e6); log(i);
for (i = 0, count = 9000; i < count; i++) count--; log(i, count);
for (i = 0, sum = 1; i < 1100; i++) sum += sum; log(sum);
for (shared = 0; shared < 1e9; shared++); log(shared, (() => i)());
