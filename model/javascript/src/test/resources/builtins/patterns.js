// The corners of regular expressions: Unicode sets, case, lookbehind, empty iterations, and Annex B.
const cases = [
  ['[\\p{L}--[a-z]]+', 'v', 'abÉDe'], ['[\\q{abc|d}x]+', 'v', 'dabcx'], ['\\p{RGI_Emoji}', 'v', 'a👩‍👩‍👧b'],
  ['\\u212a', 'i', 'k'], ['\\u212a', 'iu', 'k'], ['[^\\P{Lu}]', 'iu', 'a'], ['[^\\P{Lu}]', 'iv', 'a'], ['\\W', 'iu', 'ſ!'],
  ['(?<=(\\d+)(\\d+))$', '', '1053'], ['(?<=\\1(a))b', '', 'aab'], ['(?!(a))\\1b', '', 'ab'], ['(?=(a+))a*b\\1', '', 'baaabac'],
  ['(a*)*', '', 'b'], ['(z)((a+)?(b+)?(c))*', '', 'zaacbbbcac'], ['(?:a{0,2}?){2}b', '', 'aaab'], ['(?<y>a)|(?<y>b)', '', 'b'],
  ['(?i:a)b', '', 'ABAb'], ['\\B', 'u', 'a😀b'], ['^.$', 'u', '😀'], ['\\ud83d', 'u', '😀'], ['\\8\\07\\c{', '', '8\x07\\c{'],
  ['[\\d-x]', '', '-'], ['[\\d-x]', 'u', ''], ['a**', '', ''], ['(?<a>.)\\k<b>', '', ''], ['[a&&&b]', 'v', ''], ['\\p{letter}', 'u', ''],
];
for (const [source, flags, text] of cases) {
  try {
    const match = new RegExp(source, flags).exec(text);
    console.log(`/${source}/${flags} ${JSON.stringify(match && [match.index, ...match])}`);
  } catch (error) {
    console.log(error.message);
  }
}
console.log(String(/^(?:a|b)*$/.test('ab'.repeat(100000))));
