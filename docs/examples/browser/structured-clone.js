// What survives a message. Errors do; functions, symbols and nodes do not.
class Point {
  x = 1;
}
const pattern = Object.assign(/a/g, { lastIndex: 3 });
const fixed = Object.freeze({ y: 2 });
const bytes = new ArrayBuffer(8);
onmessage = ({ data }) => {
  console.log('error:', data.error instanceof RangeError);
  console.log('prototype:', data.point instanceof Point);
  console.log('lastIndex:', data.pattern.lastIndex);
  console.log('frozen:', Object.isFrozen(data.fixed));
  console.log('bytes received:', data.bytes.byteLength);
};
postMessage({ error: new RangeError(), point: new Point(), pattern, fixed, bytes }, '*', [bytes]);
console.log('bytes kept:', bytes.byteLength);
for (const value of [() => {}, Symbol(), document.body]) {
  try {
    postMessage(value, '*');
  } catch (error) {
    console.log(typeof value, error.name);
  }
}
