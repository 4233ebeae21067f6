// A dialog and a synchronous request hold the stack, so even microtasks wait for them.
queueMicrotask(() => console.log('microtask'));
alert('dialog');
const request = new XMLHttpRequest();
request.open('GET', 'data:,response', false);
request.send();
console.log(request.responseText);
