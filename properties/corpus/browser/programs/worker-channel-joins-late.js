// By the standard, a worker that has made a channel hears the next broadcast. Chromium sometimes loses it.
const channel = new BroadcastChannel('news');
const source = "new BroadcastChannel('news').onmessage = e => postMessage(e.data); postMessage('ready');";
new Worker(URL.createObjectURL(new Blob([source]))).onmessage = e => { console.log(e.data); if (e.data === 'ready') channel.postMessage('heard'); };
