// A resize observer's changes are reported in the same frame only for deeper elements.
const outer = document.body.appendChild(document.createElement('div'));
const inner = outer.appendChild(document.createElement('div'));
outer.style.cssText = 'width: 100px; height: 50px';
inner.style.cssText = 'width: 10px; height: 5px';
onerror = message => console.log(message);
const observer = new ResizeObserver(entries => {
  console.log(entries.map(entry => entry.contentRect.width + 'x' + entry.borderBoxSize[0].blockSize).join());
  queueMicrotask(() => console.log('microtask'));
  if (entries.length === 2) {
    requestAnimationFrame(() => console.log('next frame'));
    inner.style.width = '20px';
    outer.style.width = '200px';
  }
});
observer.observe(outer);
observer.observe(inner);
