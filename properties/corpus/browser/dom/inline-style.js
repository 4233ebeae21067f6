// Inline style ignores invalid values and words the others in its own way.
const log = (...values) => console.log(values.map(String).join(' '));
const box = document.body.appendChild(document.createElement('div'));
const { style } = box;
style.cssText = 'COLOR:#F00;width:10.50PX;height:0;margin:1px 2px 1px;left:5;nonsense:1';
log(box.getAttribute('style'), style.length, style.marginLeft, style[0], style.top === '', style.nonsense);
style.width = 20;
style.height = '-1px';
style.top = NaN + 'px';
style['background-color'] = 'Blue';
style.transform = 'translateX(1.0px)  scale(2)';
style.opacity = .5;
style.setProperty('--Gap', '3px');
style.removeProperty('margin');
log(style.removeProperty('height'), style.cssText);
style.width = 100 / 3 + 'px';
style.transition = 'transform 1s ease-in-out';
log(style.width, style.transition, 'transform' in style);
box.style = 'width: 40px; height: 10px; padding: 1px 2px; color: blue; transform: scale(2) translate(3px, 4px)';
const computed = getComputedStyle(box);
for (const name of ['display', 'width', 'paddingLeft', 'marginTop', 'color', 'backgroundColor', 'opacity', 'transform', 'left']) {
  log(name, computed[name]);
}
log(box.offsetWidth, box.clientHeight);
style.transform = '';
style.boxSizing = 'border-box';
log(box.offsetWidth, computed.width, box.getBoundingClientRect().height);
style.height = '';
box.innerHTML = '<div style="height: 7px"></div><div style="height: 8px"></div><div hidden>text</div>';
log(box.offsetHeight, getComputedStyle(box.firstChild).color);
style.display = 'none';
log(box.offsetWidth, computed.width, computed.height);
box.remove();
log(JSON.stringify(computed.display));
