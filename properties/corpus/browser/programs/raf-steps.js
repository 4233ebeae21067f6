// Each step of an animation has a later timestamp.
const box = document.body.appendChild(document.createElement('div'));
let x = 0, last = 0;
function step(time) {
  box.style.transform = `translateX(${++x}px)`;
  console.log('frame', x, time > last);
  last = time;
  if (x < 4) requestAnimationFrame(step);
}
requestAnimationFrame(step);
setTimeout(() => console.log('timeout'), 150);
