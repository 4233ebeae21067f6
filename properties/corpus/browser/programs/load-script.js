// Inserted scripts that are not async keep their order, and all of them hold back load.
function load(src, ordered) {
  return new Promise((resolve, reject) => {
    const s = document.createElement('script');
    s.src = src; s.async = !ordered; s.onload = resolve; s.onerror = reject;
    document.head.append(s);
  });
}
load('data:text/javascript,console.log("one")', true).then(() => console.log('one loaded'));
load('data:text/javascript,console.log("two")', true).then(() => console.log('two loaded'));
load('missing.js').catch(e => console.log('failed', e.type));
addEventListener('load', () => console.log('window load'));
