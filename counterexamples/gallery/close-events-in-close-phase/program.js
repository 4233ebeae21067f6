const net = require('net');
net.createServer().listen(0).once('close', () => console.log('closed')).close();
