// A request from a scroll listener joins the frame, and one from a resize observer waits.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '5000px';
onload = () => requestAnimationFrame(() => setTimeout(() => {
  let first;
  requestAnimationFrame(t => { first = t; console.log('earlier'); });
  onscroll = () => { console.log('scroll'); requestAnimationFrame(t => console.log(t === first ? 'same frame' : 'later frame')); };
  new ResizeObserver(() => { console.log('resize'); requestAnimationFrame(t => console.log(t === first ? 'same frame' : 'later frame')); }).observe(box);
  scrollTo(0, 50);
}));
