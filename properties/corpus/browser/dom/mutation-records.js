// Each operation gives the records that the standard lists for it, and a write that changes no style gives none.
const box = document.createElement('div');
const observer = new MutationObserver(records => console.log('late', records.map(record => record.type).join()));
observer.observe(box, { childList: true, subtree: true, attributeOldValue: true, characterDataOldValue: true });
const names = nodes => [...nodes].map(node => node.nodeName).join('+');
const after = (name, change) => {
  change();
  console.log(name, observer.takeRecords().map(record => [
    record.type, record.attributeName, record.oldValue, names(record.addedNodes), names(record.removedNodes),
    record.previousSibling?.nodeName, record.nextSibling?.nodeName,
  ].join('/')).join(' '));
};
after('markup', () => { box.innerHTML = '<a></a><b>x</b><i></i>'; });
after('move', () => box.append(box.firstChild));
after('replace', () => box.replaceChild(document.createElement('u'), box.children[1]));
after('data', () => { box.firstChild.firstChild.data = 'y'; });
after('same attribute', () => { box.id = 'a'; box.id = 'a'; box.removeAttribute('none'); });
after('same style', () => { box.style.top = '1px'; box.style.top = '1px'; box.style.left = ''; });
after('class', () => { box.classList.remove('a'); box.classList.add('a'); box.classList.toggle('a', true); });
const removed = box.firstChild;
after('text', () => { box.textContent = 'z'; });
removed.id = 'still heard';
setTimeout(() => { removed.id = 'no longer heard'; });
