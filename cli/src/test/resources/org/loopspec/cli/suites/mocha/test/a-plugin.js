globalThis.fromAnotherFile = true;
describe('only', () => {
  it.only('holds: marked', () => {});
  it('skipped: not marked', () => {});
});
