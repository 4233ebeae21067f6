new MessageChannel().port1.once('close', () => console.log('close 1')).close();
new MessageChannel().port1.once('close', () => console.log('close 2')).close();
