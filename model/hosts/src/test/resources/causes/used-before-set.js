// The failing run ends before the write.
const fs = require('fs');
const client = { socket: null };

fs.stat('.', () => (client.socket = { send() {} }));
setTimeout(() => client.socket.send(), 20);
