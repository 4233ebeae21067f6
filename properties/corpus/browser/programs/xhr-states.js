// A request goes through its states, with microtasks after each listener.
const xhr = new XMLHttpRequest();
xhr.onreadystatechange = () => console.log('state', xhr.readyState, xhr.status);
for (const type of ['loadstart', 'load', 'loadend']) xhr.addEventListener(type, () => { console.log(type); queueMicrotask(() => console.log('after', type)); });
xhr.open('GET', 'data:application/json,{"a":1}');
xhr.responseType = 'json';
xhr.onload = () => console.log(xhr.response.a, xhr.getResponseHeader('content-type'));
xhr.send();
console.log('sent');
