// Rendered text collapses white space, breaks at blocks and leaves out what is hidden.
const box = document.body.appendChild(document.createElement('div'));
for (const html of [
  ' a  <b> b </b> c <br> d<br><br>',
  '<p>one</p> <p>two</p>three<div> <div>four </div></div><i hidden>no</i><script>0<\/script>',
  '<ul>\n<li>a</li>\n<li>b<br></li><li>c</li></ul>',
  'a<pre> b  c\n</pre> d',
  '<span style="display: block">a</span><div style="display: inline">b</div> c',
]) {
  box.innerHTML = html;
  console.log(JSON.stringify(box.innerText));
}
box.remove();
console.log(JSON.stringify(box.innerText));
