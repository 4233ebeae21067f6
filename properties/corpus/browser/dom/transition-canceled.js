// Hiding an element cancels its transition, unless the loop stalls until it is over.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'opacity: 1; transition: opacity 10s';
getComputedStyle(box).opacity;
box.style.opacity = 0;
box.ontransitionrun = () => {
  console.log('run');
  box.style.display = 'none';
};
box.ontransitioncancel = () => console.log('cancel', getComputedStyle(box).opacity);
box.ontransitionend = () => console.log('end');
