// A worker whose script is missing gives a plain error event.
const w = new Worker('nothing.js'); w.onerror = e => console.log(e.type, e.message === undefined);
