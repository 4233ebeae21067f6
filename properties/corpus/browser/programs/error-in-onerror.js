// An error in onerror is not reported to onerror.
onerror = m => { console.log('onerror'); throw new Error('again'); };
setTimeout(() => { throw 1; }); setTimeout(() => console.log('next'));
