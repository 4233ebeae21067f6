// Numbers, Math and BigInt.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [(1.005).toFixed(2), (2.5).toFixed(), (-1e-7).toFixed(2), (1e21).toFixed(1), (123.456).toPrecision(2), (1234).toExponential()]);
show(() => [(255).toString(16), (0.1).toString(3), (-0.75).toString(2), (0.123456789).toString(36), (1e22).toString(7)]);
show(() => [(1234567.8915).toLocaleString(), (12345n).toLocaleString()]);
show(() => [parseInt(' -0x1fz'), parseInt('12', 37), parseInt('101', 2), parseFloat('1.5e3.2'), Number('0b11')]);
show(() => [Math.round(-2.5), 1 / Math.round(-0.2), Math.round(0.49999999999999994), Math.max(), Math.min(1, NaN)].join());
show(() => [Math.log2(10), Math.cbrt(206), Math.hypot(0.1, 0.2, 3), Math.asinh(3), Math.acosh(1.5), Math.atanh(0.25), Math.sin(1e10)]);
show(() => [BigInt.asIntN(8, 200n), BigInt.asUintN(64, -1n), BigInt(1e21), (255n).toString(2)].join());
show(() => (1).toFixed(101));
show(() => BigInt(1.5));
