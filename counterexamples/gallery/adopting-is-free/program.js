new Promise(resolve => resolve(Promise.resolve())).then(() => console.log('adoption'));
Promise.resolve().then(() => console.log('promise'));
