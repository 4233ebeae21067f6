import assert from 'assert';
import { Counter, Options } from '../counter';

test('holds: fake timers', async () => {
  const counter = Counter.byTwos();
  counter.start();
  jest.advanceTimersByTime(250);
  await jest.advanceTimersByTimeAsync(50);
  assert.deepEqual([counter.count, Date.now(), jest.getTimerCount(), Counter.kinds], [6, 1300, 1, 2]);
});
test.each([
  [1, 2],
  [2, 4],
])('holds: twice %i', (n: number, twice: number) => assert.equal(2 * n, twice));
test.each`
  verdict    | n
  ${'holds'} | ${1}
  ${'fails'} | ${2}
`('$verdict: a table', ({ n }: { n: number }) => assert.equal(n, 1));
test.failing('holds: marked to fail', () => assert.fail(__dirname));
test('refused: expect is not installed', () => expect({} as Options).toBe(1));
test('refused: a member that the harness lacks', () => jest.createMockFromModule('fs'));
