// Reading a size fixes the value from which a transition starts. Without that, a new element has none.
for (const flush of [false, true]) {
  const box = document.body.appendChild(document.createElement('div'));
  for (const type of ['transitionrun', 'transitionstart', 'transitionend']) {
    box.addEventListener(type, event => console.log(flush, type, event.propertyName, event.elapsedTime.toFixed(2)));
  }
  box.style.transform = 'translateX(100px)';
  if (flush) void box.offsetWidth;
  box.style.transition = 'all 50ms';
  box.style.transform = 'translateX(50px)';
  box.ontransitionend = () => console.log('ends at', getComputedStyle(box).transform);
  console.log('starts from', getComputedStyle(box).transform);
}
