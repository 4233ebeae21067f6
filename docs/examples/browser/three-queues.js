// A turn takes one task. A frame takes the callbacks that were waiting. A checkpoint takes everything.
requestAnimationFrame(first => {
  console.log('frame callback a');
  requestAnimationFrame(time => console.log('frame callback c, in a later frame:', time > first));
  queueMicrotask(() => {
    console.log('microtask');
    queueMicrotask(() => console.log('microtask of the microtask'));
  });
});
requestAnimationFrame(() => {
  console.log('frame callback b');
  document.body.textContent = 'drawn';
});
