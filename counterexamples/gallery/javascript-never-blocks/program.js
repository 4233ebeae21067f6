(function again() { Promise.resolve().then(again); })();
requestAnimationFrame(() => console.log('frame'));
