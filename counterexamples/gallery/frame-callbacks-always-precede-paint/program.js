requestAnimationFrame(() => console.log('frame'));
document.body.style.width = '2px';
