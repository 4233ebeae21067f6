setTimeout(() => console.log('slow'), 50);
setTimeout(() => console.log('quick'), 10);
