// A blank iframe loads at once, and its timers go when it is removed.
const frame = document.createElement('iframe');
frame.onload = () => console.log('loaded');
document.body.appendChild(frame);
console.log('appended', window.length, frame.contentWindow.parent === window, frame.contentWindow.top === top);
const inner = frame.contentWindow;
inner.setTimeout(() => console.log('frame timer'), 0);
frame.remove();
setTimeout(() => console.log('page timer', inner.closed, frames.length), 10);
