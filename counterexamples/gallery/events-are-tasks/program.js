document.body.addEventListener('click', () => console.log('listener'), { once: true });
document.body.click();
