console.log('quick does not wait for slow');
