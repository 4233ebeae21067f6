// Dates, recorded with TZ=UTC.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => ['toString', 'toISOString', 'toUTCString', 'toLocaleString'].map((name) => new Date(1700000000123)[name]()));
show(() => [new Date(2020, 13, 32, 25), new Date(99, 0), new Date(-1e14), new Date(8.64e15 + 1)]);
show(() => ['2020-02-30', '2020-13-01', '2020-01-02T03:04:05.678+02:30', 'March 7, 2021 1:30 PM', '1/2/2020', 'soon'].map(Date.parse));
show(() => {
  const d = new Date(0);
  d.setMonth(1, 31);
  d.setHours(-1);
  return [d, d.getDay(), d - 1, d + 1];
});
show(() => new Date(NaN).toISOString());
