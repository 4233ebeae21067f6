// ArrayBuffers and their views.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [new Int8Array([200, -1.9]), new Uint8ClampedArray([300, 2.5, -1]), new Float32Array([0.1]), new BigUint64Array([-1n])].join(' '));
show(() => {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer, 2).setUint32(0, 0x01020304);
  return [bytes.join(), new Uint16Array(bytes.buffer, 2, 2)];
});
show(() => {
  const a = Uint8Array.of(1, 2, 3, 4);
  a.set(a.subarray(0, 3), 1);
  a[9] = 1;
  return a;
});
show(() => Float64Array.from([10, 9, NaN, -0]).sort().map((x) => 1 / x).join());
show(() => {
  const a = new Uint8Array(2);
  const moved = a.buffer.transfer(4);
  return [a.length, a.buffer.detached, moved.byteLength];
});
show(() => new Uint16Array(new ArrayBuffer(3)));
show(() => new DataView(new ArrayBuffer(1)).getInt32(0));
show(() => Object.freeze(new Uint8Array(1)));
