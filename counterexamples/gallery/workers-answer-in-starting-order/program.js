new Worker(URL.createObjectURL(new Blob(['postMessage(1); postMessage(2);'])))
  .onmessage = event => console.log('worker 1 posts ' + event.data);
new Worker(URL.createObjectURL(new Blob(['postMessage(1); postMessage(2);'])))
  .onmessage = event => console.log('worker 2 posts ' + event.data);
