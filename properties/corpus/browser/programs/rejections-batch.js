// A rejection that an earlier report's listener handles is skipped.
const a = Promise.reject('a'), b = Promise.reject('b'), c = Promise.reject('c');
onunhandledrejection = e => { console.log('unhandled', e.reason); if (e.reason === 'a') { b.catch(() => console.log('caught b')); a.catch(() => console.log('caught a')); } };
onrejectionhandled = e => console.log('handled', e.reason);
