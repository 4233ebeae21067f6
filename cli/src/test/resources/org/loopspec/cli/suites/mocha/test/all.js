const assert = require('assert');
const { oneOf } = require('loopspec');

describe('mocha', function () {
  beforeEach(function () {
    this.value = 1;
  });
  it('holds: the context', function () {
    assert.deepEqual([this.value, this.fromRootHook, this.test.fullTitle()], [1, true, 'mocha holds: the context']);
  });
  it('holds: what another file set up', () => assert.ok(globalThis.fromAnotherFile));
  it('holds: ticks come before promises', (done) => {
    let isTicked = false;
    Promise.resolve().then(() => done(isTicked ? undefined : new Error('late')));
    process.nextTick(() => (isTicked = true));
  });
  it('holds: within the limit of the project', (done) => void setTimeout(done, 2500));
  it('fails: past the limit of the project', (done) => void setTimeout(done, 3500));
  it('holds: a limit of its own', function (done) {
    this.timeout('5s');
    setTimeout(done, 3500);
  });
  it('holds: an unreferenced timer', (done) => void setTimeout(done, 10).unref());
  it('flaky: done twice', (done) => {
    if (oneOf(false, true)) done();
    done();
  });
  it('fails: a throw from a timer', (done) => void setTimeout(() => assert.fail(done), 1));
  it('holds: a path that is too long', () =>
    assert.rejects(require('fs/promises').stat('foobar/'.repeat(1000)), { code: 'ENAMETOOLONG' }));
  let tries = 0;
  it('holds: on its second try', () => assert.equal(++tries, 2)).retries(1);
  it('skipped: while it runs', function () {
    this.skip();
  });
  it('skipped: pending');

  describe('a hook that is refused', () => {
    before(() => process.dlopen({}, 'a.node'));
    it('refused: one', () => {});
    it('refused: two', () => {});
  });
  describe('a hook that throws', () => {
    beforeEach(() => assert.fail());
    it('fails: by its hook', () => {});
  });
});
