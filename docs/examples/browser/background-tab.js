// With --hidden the frame usually never comes, but the timer still fires.
requestAnimationFrame(() => console.log('frame'));
setTimeout(() => console.log('timer'), 100);
