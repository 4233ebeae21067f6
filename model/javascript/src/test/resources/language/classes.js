const log = console.log;
class Base {
  static count = 0;
  static #hidden = 'hidden';
  #secret = 1;
  shown = this.#secret + 1;
  ['com' + 'puted'] = () => this.shown;
  constructor(name) { this.name = name; log(new.target.name); Base.count++; }
  get #doubled() { return this.#secret * 2; }
  set #doubled(v) { this.#secret = v / 2; }
  #bump() { this.#doubled += 2; return this.#secret++; }
  bump() { return this.#bump(); }
  greet() { return 'I am ' + this.name; }
  static has(o) { return #secret in o; }
  static { log('static block', this.#hidden, Base.count); }
}
class Derived extends Base {
  extra = super.greet();
  constructor() { const init = () => super('derived'); init(); }
  greet() { return super.greet() + '!'; }
  static has(o) { return !super.has(o); }
}
const d = new Derived();
log(d.greet(), d.extra, d.bump(), d.bump(), d.computed(), d.computed.name, Object.keys(d).join());
log(Base.has(d), Base.has({}), Derived.has(d), d instanceof Base, Base.count);
class Implicit extends Base {}
log(new Implicit('implicit').name, Implicit.length, String(Implicit));
class Failure extends Error { name = 'Failure'; }
log(String(new Failure('oh')), new Failure() instanceof Error);
const literal = { __proto__: { m: () => 'parent' }, m() { return super.m() + ' and child'; } };
log(literal.m());
log(new (class extends null { constructor() { return { own: 1 }; } })().own, (class Named {}).name);
