// Reading even a made-up response takes a task.
new Response('x').text().then(t => console.log(t));
(async () => { for (let i = 0; i < 20; i++) await null; console.log('microtasks done'); })();
