// A frame callback that throws does not stop the next.
onerror = () => console.log('error');
requestAnimationFrame(() => { throw 1; }); requestAnimationFrame(() => console.log('second'));
