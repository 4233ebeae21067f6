// A worker may be a module.
new Worker(URL.createObjectURL(new Blob([`await null; postMessage(typeof this); export {}`], {type:'text/javascript'})), { type: 'module' }).onmessage = e => console.log(e.data);
