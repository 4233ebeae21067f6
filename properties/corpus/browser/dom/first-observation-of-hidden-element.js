// What observers first report of an element that has no box.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'display: none; width: 10px; height: 10px';
new ResizeObserver(([entry]) => console.log('width', entry.contentRect.width)).observe(box);
new IntersectionObserver(([entry]) => {
  console.log('intersecting', entry.isIntersecting);
  box.style.display = 'block';
}).observe(box);
