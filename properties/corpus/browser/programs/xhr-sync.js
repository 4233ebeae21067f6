// A blocking request lets neither tasks nor microtasks in, and abort fires at once.
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('microtask'));
const xhr = new XMLHttpRequest();
xhr.onreadystatechange = () => console.log('state', xhr.readyState);
xhr.onload = () => console.log('load');
xhr.open('GET', 'sum.worker.js', false);
xhr.send();
console.log(xhr.status, xhr.responseText.slice(0, 4));
const other = new XMLHttpRequest();
other.open('GET', 'sum.worker.js');
other.onabort = () => console.log('abort', other.readyState);
other.send();
other.abort();
console.log(other.readyState);
