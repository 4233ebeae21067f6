const { fileURLToPath, pathToFileURL } = require('url');
console.log(new URL('HTTPS://user:pw@Example.COM:8443/a/./b/../c d?q=1 2&r=é#top'));
const base = 'http://host/a/b?q#f';
for (const text of ['', 'c', '/c', '../../c', '?x', '#y', '//other:80', 'https:x', 'http:x', '.', '\\c', 'mailto:a@b', 'data:,a b',
  'file:///a/../b', 'http://[::1]:81/', 'http://127.0.0.1', 'http://bücher.example', 'custom://Host', 'http://', 'http://a:99999', 'http://a b']) {
  console.log(text, '->', URL.canParse(text, base) && `${new URL(text, base)} ${new URL(text, base).origin}`);
}
try { new URL('relative'); } catch (error) { console.log(error.code, error.message, error.input); }
const url = new URL('http://host/path');
Object.assign(url, { protocol: 'https', port: '8080x', pathname: 'a?b', hash: 'h', search: 'a=1', username: 'me@' });
url.searchParams.append('b', 'two words & more');
url.searchParams.set('a', '~');
console.log(url.href, JSON.stringify(url), url.searchParams.get('b'));
url.search = '';
url.host = 'other';
console.log(url.href, url.searchParams.size);
const params = new URLSearchParams('?b=2&a=1&b=%zz+3&c');
params.sort();
console.log([...params], params.getAll('b'), params.has('c'), params.get('d'), Object.fromEntries(params));
params.delete('b', '2');
params.forEach((value, name) => console.log(name, value));
console.log(params, `${new URLSearchParams({ x: 1 })}`, [...new URLSearchParams([['y', 2]]).keys()]);
console.log(pathToFileURL('/a b/#%.js').href, fileURLToPath('file:///a%20b/c.js'));
const querystring = require('querystring');
console.log(querystring.parse('a=1&a=2&b=x%20y+z&c'), querystring.stringify({ a: [1, 2], b: 'é &', c: null }));
