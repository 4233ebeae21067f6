document.body.addEventListener('click', () => {
  console.log('listener 1');
  Promise.resolve().then(() => console.log('promise'));
}, { once: true });
document.body.addEventListener('click', () => console.log('listener 2'), { once: true });
