// By the standard, a broadcast is queued at once, so it holds back an idle period.
new BroadcastChannel('news').onmessage = () => console.log('broadcast');
requestIdleCallback(() => console.log('idle'));
new BroadcastChannel('news').postMessage(0);
