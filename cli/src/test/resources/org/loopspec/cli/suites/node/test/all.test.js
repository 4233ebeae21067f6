import assert from 'node:assert';
import { after, before, beforeEach, describe, it, mock, test } from 'node:test';
import { anyTime, oneOf } from 'loopspec';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('holds: a callback', (t, done) => setImmediate(done));
test('fails: an error to its callback', (t, done) => setImmediate(done, new Error('no')));
test('fails: an unhandled rejection', () => (Promise.reject(new Error('no')), sleep(5)));
test('fails: an error in its timer', () => new Promise(() => setTimeout(assert.fail)));
test.only('holds: only counts for nothing without --test-only', () => {});
test('fails: a promise that never settles', () => new Promise(() => {}));
test('fails: an interval that never ends it', () => new Promise(() => setInterval(() => {}, 10)));
test('fails: an exit with status 0', () => process.exit(0));
test('fails: too few assertions', (t) => t.plan(1));
test('holds: an assertion just after done', (t, done) => {
  t.plan(1);
  setImmediate(() => {
    done();
    process.nextTick(() => t.assert.ok(true));
  });
});
test('holds: its own before hook runs at once', (t) => {
  t.plan(1);
  t.before(() => t.assert.ok(true));
});
test('flaky: fakes that answer in any order', async () => {
  const order = [];
  await Promise.all([1, 2].map((n) => anyTime(n).then((value) => order.push(value))));
  assert.deepEqual(order, [1, 2]);
});
test('flaky: a hang on one pick', () => new Promise((resolve) => oneOf(true, false) && resolve()));
test('flaky: polling for ever on one pick', async () => {
  const isReady = oneOf(true, false);
  while (!isReady) await sleep(10);
});
test('flaky: a short limit against I/O', { timeout: 200 }, () => anyTime());
test('holds: a long limit against I/O', { timeout: 5000 }, async () => {
  for (let i = 0; i < 20; i++) await anyTime();
});
test('holds: a long limit against I/O that an unreferenced timer starts', { timeout: 2000 }, async () => {
  await new Promise((resolve) => setTimeout(resolve, 100).unref());
  for (let i = 0; i < 5; i++) await anyTime();
});
test('flaky: a long wait on one pick', { timeout: 5000 }, async () => {
  for (let left = oneOf(1, 6); left > 0; left--) await sleep(1000);
});
test('holds: random ids and a measured time, among timers', async () => {
  const spans = new Map();
  for (let i = 0; i < 30; i++) spans.set(`id-${Math.random()}`, Date.now() - Date.now() || 0);
  await sleep(1);
  assert.equal(spans.size, 30);
});
test('skipped: by an option', { skip: true }, () => assert.fail());
test.todo('skipped: to do');
test('refused: a snapshot', (t) => t.assert.snapshot(1));
test('refused: an addon', () => process.dlopen({}, 'a.node'));

test('holds: subtests', async (t) => {
  t.beforeEach((sub) => sub.mock.timers.enable());
  await t.test('holds: mocked timers', (sub) => {
    const spy = mock.fn();
    setTimeout(spy, 60_000, 'late');
    sub.mock.timers.tick(60_000);
    assert.deepEqual([spy.mock.calls[0].arguments, Date.now()], [['late'], 60_000]);
  });
  assert.ok(!String(setTimeout).includes('#add'));
});
test('fails: by its subtest', (t) => t.test('fails: the subtest', () => assert.fail()));

describe('state', () => {
  const log = [];
  let started;
  before(() => log.push('before'));
  beforeEach(() => log.push('each'));
  after(() => assert.equal(log[0], 'before'));
  it('holds: it leaves a timer behind', () => {
    started = Date.now();
    setTimeout(() => log.push('timer'), 1000);
    return sleep(300);
  });
  it('holds: the clock goes on from the last test', () => assert.ok(Date.now() - started >= 299));
  it('holds: the timer comes when it is due', async () => {
    await sleep(900);
    assert.deepEqual(log, ['before', 'each', 'each', 'each', 'timer']);
  });
  it('holds: twins', () => {});
  it('holds: twins', () => {});
});

describe('side by side', { concurrency: true }, () => {
  const { promise, resolve } = Promise.withResolvers();
  it('holds: it waits for its neighbour', () => promise);
  it('holds: the neighbour', () => resolve());
});

describe('async', async () => {
  await sleep(5);
  it('holds: it stays in its async suite', (t) => assert.match(t.fullName, /^async > holds/));
});
describe('also async', async () => {
  await sleep(10);
  it('holds: and so does this', (t) => assert.match(t.fullName, /^also async > holds/));
});
test('holds: it is in no suite', (t) => assert.equal(t.fullName, t.name));
test('fails: it takes a callback and returns a promise', async (t, done) => done());
describe('fails: a suite with no test throws', () => assert.fail());
describe('a suite throws', () => {
  it('fails: with its suite', () => {});
  assert.fail();
});

await test('holds: awaited at the top level', () => sleep(5));
test('holds: declared after that', () => {});
