// Closing a worker stops its interval.
const w = new Worker(URL.createObjectURL(new Blob([`let n=0; const id=setInterval(() => { postMessage(++n); if (n == 2) close(); }, 5)`]))); w.onmessage = e => console.log(e.data);
