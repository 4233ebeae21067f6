// Scrolling twice fires one event, and brings a distant element into view.
document.body.insertAdjacentHTML('beforeend', '<div style="height: 3000px"></div><div id="far" style="height: 4000px"></div>');
addEventListener('scroll', event => console.log('scroll', scrollY, event.target === document));
new IntersectionObserver(([entry]) => {
  console.log('intersecting', entry.isIntersecting);
  if (entry.isIntersecting) return;
  scrollTo(0, 1000);
  scrollBy({ top: 2000 });
  console.log(scrollY, document.documentElement.scrollTop);
}).observe(far);
