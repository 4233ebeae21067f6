import assert from 'node:assert';
import { afterEach, beforeEach, describe, it, vi } from 'vitest';
import { anyTime } from 'loopspec';
import data from './data.json';

describe('vitest', async () => {
  const log: string[] = [await Promise.resolve('declared')];
  beforeEach(() => () => log.push('cleaned'));
  afterEach(() => void log.push('first'));
  afterEach(() => void log.push('second'));
  it('holds: JSON and the folder', () => assert.deepEqual([data.size, __dirname.slice(-3)], [2, 'src']));
  it('holds: hooks unwind', () => assert.deepEqual(log, ['declared', 'second', 'first', 'cleaned']));
  it('holds: waitFor', async () => {
    let isDone = false;
    setTimeout(() => (isDone = true), 60);
    await vi.waitFor(() => assert.ok(isDone));
  });
  it('flaky: a sleep for I/O', async () => {
    let isDone = false;
    anyTime().then(() => (isDone = true));
    await new Promise((resolve) => setTimeout(resolve, 50));
    assert.ok(isDone);
  });
  it.skipIf(true)('skipped: on a condition', () => {});
  it('skipped: by its context', ({ skip }) => skip());
});
