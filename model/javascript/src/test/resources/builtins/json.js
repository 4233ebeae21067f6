// JSON, and the errors that each engine gives for it.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => JSON.stringify({ a: [], b: {}, c: [1, undefined, NaN], d() {}, e: new Date(0), f: '\n\u0001"' }, null, 2));
show(() => JSON.stringify({ a: 1, b: { a: 2, c: 3 } }, ['b', 'a']));
show(() => JSON.parse('{"a": [1.0, 2], "__proto__": 3}', (key, value, context) => (context && context.source) || value));
show(() => {
  const a = { b: [{ c: { d: new (class Last {})() } }] };
  a.b[0].c.d.e = a;
  return a;
});
show(() => JSON.parse(''));
show(() => JSON.parse(undefined));
show(() => JSON.parse("{'a': 1}"));
show(() => JSON.parse('{"a": 1,\n "b" 2}'));
show(() => JSON.parse('[1, 2,]'));
show(() => JSON.parse('<html><body>Not Found</body></html>'));
show(() => JSON.parse('"\\x"'));
show(() => JSON.parse('1 2'));
