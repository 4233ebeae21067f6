// Strings and regular expressions.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => ['abc'.at(-1), 'abc'.substring(2, 0), 'abc'.substr(-2, 1), '5'.padStart(4, 'ab'), '\ufeff a\n'.trim()]);
show(() => [''.split(''), ''.split(','), 'a,b,'.split(','), 'abc'.split('', 2), [...'a😀']]);
show(() => ['b', 'A', 'a', 'é', 'Z', '_', '10', '9'].sort((a, b) => a.localeCompare(b)));
show(() => ['ΟΔΟΣ'.toLowerCase(), 'straße'.toUpperCase(), 'é'.normalize('NFD').length]);
show(() => 'aBc'.replace(/(?<x>b)/i, "[$<x>$1$&$`$'$$$2]"));
show(() => 'a.b.c'.replaceAll('.', (dot, at) => at));
show(() => 'a, b ,c'.split(/\s*(,)\s*/));
show(() => '1234567'.replace(/\B(?=(\d{3})+(?!\d))/g, ','));
show(() => [...'a1 b22'.matchAll(/(?<letter>[a-z])(\d+)/dg)].map((m) => [m.index, m.groups, m.indices]));
show(() => {
  const sticky = /a/y;
  return [sticky.test('aab'), sticky.test('aab'), sticky.test('aab'), sticky.lastIndex];
});
show(() => [/(?=)a/.test('a'), /(?<!|b)a/.test('a'), /(?=b??)a/.test('a'), /|a/.exec('a'), 'a b'.match(/(?<=^|\s)\w/g)]);
show(() => 'héllo wörld'.match(/\p{L}+/gu));
show(() => String(new RegExp('a/[/]\n', 'yg')));
show(() => new RegExp('[a'));
show(() => new RegExp('{1}'));
show(() => new RegExp('a', 'gg'));
show(() => [encodeURIComponent('a b/é😀'), decodeURI('%2F%C3%A9'), escape('é€')]);
show(() => decodeURIComponent('%C3'));
show(() => 'a'.repeat(-1));
show(() => [/[\w-]+/u.exec("+a-b+")[0], /[\d-]/u.test("-"), /[\\w-]/u.test("x")]);
