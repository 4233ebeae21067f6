const SVG = 'http://www.w3.org/2000/svg', XLINK = 'http://www.w3.org/1999/xlink';
const box = document.createElement('div');
box.innerHTML = '<svg viewBox="0 0 1 1"><use xlink:href="#a"/></svg><!--c--><p title="t">a<b>b</b></p>';
const svg = box.firstChild;
svg.append(document.createElementNS(SVG, 'linearGradient'));
svg.lastChild.setAttributeNS(XLINK, 'xlink:href', '#b');
console.log(box.innerHTML, svg.lastChild.tagName, svg instanceof SVGElement, svg.firstChild.getAttributeNS(XLINK, 'href'));
const title = box.lastChild.attributes[0];
title.value = 'u';
box.lastChild.removeAttribute('title');
console.log(title.name, title.value, title.ownerElement);
const walker = document.createTreeWalker(box, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_COMMENT, (node) =>
  node === svg ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT);
while (walker.nextNode()) console.log('walker', walker.currentNode.nodeName);
const iterator = document.createNodeIterator(box, NodeFilter.SHOW_ELEMENT);
for (let node; (node = iterator.nextNode()); ) {
  console.log('iterator', node.localName);
  if (node === svg) node.remove();
}
console.log(box.querySelectorAll('p:has(> b), [x\\:y]').length, box.compareDocumentPosition(box.lastChild));
