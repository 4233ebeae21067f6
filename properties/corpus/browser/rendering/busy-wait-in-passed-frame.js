requestAnimationFrame(() => {
  for (const end = Date.now() + 5; Date.now() < end; );
  console.log('frame');
});
addEventListener('message', () => console.log('message'));
postMessage('');
