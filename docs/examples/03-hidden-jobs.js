async function wrapped() { return Promise.resolve(); }
async function plain() {}
wrapped().then(() => console.log('wrapped'));
plain().then(() => console.log('plain'));
