// A border counts towards the outer size, and with border-box comes out of the given one.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width: 50px; height: 4px; padding: 3px; border: 2px solid #00f';
console.log(box.style.border, box.offsetWidth, box.clientWidth, box.offsetHeight);
box.style.boxSizing = 'border-box';
console.log(box.offsetWidth, box.clientWidth, box.offsetHeight, getComputedStyle(box).borderLeftWidth);
new ResizeObserver(([{ contentRect }]) => console.log(contentRect.x, contentRect.width, contentRect.height)).observe(box);
