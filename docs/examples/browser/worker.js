// A worker has a heap and a loop of its own, so its lines may fall on either side of the page's timer.
globalThis.secret = 'page';
const source = `onmessage = ({ data }) => {
  console.log('worker sees', typeof secret);
  postMessage(data * 2);
};`;
const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
worker.onmessage = ({ data }) => console.log('page got', data);
worker.postMessage(21);
setTimeout(() => console.log('page timer'));
