const path = require('path');
for (const sample of ['', '.', '..', '/', '//a', 'a/', '/a/b.c.d', 'a//b/../c/', '../../a', '/../a', '.profile', 'a/..', 'a.', './']) {
  console.log(JSON.stringify([path.normalize(sample), path.dirname(sample), path.basename(sample), path.extname(sample), path.parse(sample)]));
}
console.log(path.join('a', '', '../b', './c'), path.join(), path.join('/', '/a/'), path.basename('/a/b.js', '.js'));
console.log(path.resolve('/a', 'b', '../c/'), path.resolve('a', '/b'), path.resolve() === process.cwd(), path.isAbsolute('a'));
console.log(path.relative('/a/b/c', '/a/d'), path.relative('/a', '/a'), path.relative(__dirname, __filename));
console.log(path.format({ dir: '/a', name: 'b', ext: 'js' }), path.format({ root: '/', base: 'b' }), path.sep);
