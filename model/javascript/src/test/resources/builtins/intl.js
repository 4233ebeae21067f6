// What Intl and the toLocale... methods print, with the options that programs use most.
const show = (items) => console.log(items.join(' | '));
const when = new Date(Date.UTC(2021, 2, 7, 0, 5, 9, 120));

for (const locale of ['en-US', 'en-GB', 'de', 'fr', 'xx']) {
  show([
    undefined, { minimumFractionDigits: 2 }, { maximumSignificantDigits: 2 }, { style: 'percent' }, { useGrouping: false },
    { style: 'currency', currency: 'EUR' }, { style: 'currency', currency: 'jpy', currencyDisplay: 'name' }, { notation: 'compact' },
    { style: 'unit', unit: 'megabyte', unitDisplay: 'long' }, { notation: 'scientific', signDisplay: 'always' },
    { minimumIntegerDigits: 6, maximumFractionDigits: 0 },
  ].map((options) => (12345.675).toLocaleString(locale, options)));
  show([
    undefined, { hour12: false }, { hour12: true }, { timeZone: 'Asia/Tokyo', timeZoneName: 'short' }, { dateStyle: 'full', timeStyle: 'short' },
    { weekday: 'short', month: 'long', day: 'numeric' }, { hour: '2-digit', minute: '2-digit' }, { year: '2-digit', month: '2-digit' },
    { hourCycle: 'h23', hour: 'numeric', minute: 'numeric', second: 'numeric', fractionalSecondDigits: 3 }, { dateStyle: 'medium' },
  ].map((options) => when.toLocaleString(locale, options)));
  show([
    when.toLocaleDateString(locale, { hour: 'numeric' }), when.toLocaleTimeString(locale), new Intl.DateTimeFormat(locale).format(when),
    new Intl.ListFormat(locale, { type: 'disjunction' }).format(['a', 'b', 'c']),
    new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(-1, 'day'), new Intl.RelativeTimeFormat(locale).format(2.5, 'hours'),
    new Intl.PluralRules(locale, { type: 'ordinal' }).select(22), new Intl.PluralRules(locale).select(1),
  ]);
}
const parts = new Intl.DateTimeFormat('en-US', { weekday: 'long', day: 'numeric', hour: 'numeric', timeZoneName: 'long' }).formatToParts(when);
show(parts.map(({ type, value }) => `${type}=${escape(value)}`));
show([JSON.stringify(new Intl.DateTimeFormat().resolvedOptions()), ...Intl.getCanonicalLocales(['EN-us', 'zh-hant-tw'])]);
for (const options of [undefined, { numeric: true }, { sensitivity: 'base' }, { caseFirst: 'upper' }]) {
  show(['b10', 'B2', 'ä', 'a', 'A', 'z', 'b2'].sort(new Intl.Collator('en', options).compare));
}
show(['ä'.localeCompare('z', 'sv'), 'i'.toLocaleUpperCase('tr'), (10n ** 20n).toLocaleString('de')]);
show([...new Intl.Segmenter().segment('é👩‍👩‍👧x')].map(({ segment, index }) => `${index}:${segment}`));
show([...new Intl.Segmenter('en', { granularity: 'word' }).segment("It's 5.")].map((part) => `${part.segment}:${part.isWordLike}`));
for (const misuse of [() => new Intl.Collator('no_such'), () => when.toLocaleString('en', { timeZone: 'Mars' }), () => new Intl.ListFormat('en', { style: 'x' })]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name);
  }
}
