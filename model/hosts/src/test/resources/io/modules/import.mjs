// Static and dynamic imports of each kind of module.
import dual from 'dual';
import data from './lib/data.json' with { type: 'json' };
import * as lexed from './lib/lexed.cjs';
import { count, bump } from '#lib/detected';
import { createRequire } from 'node:module';

bump();
console.log(dual, data, count, Object.keys(lexed).filter((name) => name !== 'module.exports'));
console.log(createRequire(import.meta.url)('dual'), import.meta.resolve('./x?y').split('/').pop());
for (const name of ['./lib/a', './lib', 'no-such-package', './lib/throws.js', './lib/leaf.mjs', './lib/leaf.mjs', './lib/leaf.mjs?again']) {
  await import(name).then((loaded) => console.log(name, loaded), (error) => console.log(name, error.name, error.code));
}
