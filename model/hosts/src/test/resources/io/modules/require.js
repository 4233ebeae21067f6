// Resolution, cycles and the cache.
const attempt = (name) => {
  try {
    console.log(name, require(name));
  } catch (error) {
    console.log(name, error.name, error.code, error.message.split(__dirname).join('.').split('\n')[0]);
  }
};
['./lib/a', './lib/data', 'app/self', '#lib/b', '#dual', 'dual/parts/one', 'dual/parts/secret', 'dual/cjs.js'].forEach(attempt);
['./none', 'no-such-package', 'node:none', '#none', './lib/throws', './lib/detected'].forEach(attempt);
const first = require('./lib/data');
delete require.cache[require.resolve('./lib/data')];
console.log(first === require('./lib/data'), require.main === module, module.id, this === exports, module.loaded);
console.log(Object.keys(require.cache).map((file) => file.slice(__dirname.length)));
