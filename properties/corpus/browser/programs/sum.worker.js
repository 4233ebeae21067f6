self.onmessage = ({ data }) => {
  const numbers = new Int32Array(data.buffer);
  self.postMessage({ id: data.id, sum: numbers.reduce((a, b) => a + b, 0), name: self.name, window: typeof window });
};
