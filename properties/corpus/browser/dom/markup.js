// Markup is parsed in the context of its element, and its scripts do not run.
const box = document.body.appendChild(document.createElement('div'));
for (const html of [
  '<p>one<p>two &amp; <b>three</p>&nbsp;<br/>',
  '<input disabled value="a&quot;b"><!-- note -->',
  '<table><tr><td>1</table>',
  '<script>console.log("ran" < 1)<\/script>',
  '<template><i>kept apart</i></template>',
  '<pre>\nfirst\r\nsecond</pre><textarea>\n<b></textarea>',
  '<svg viewBox="0 0 1 1"><linearGradient/></svg>',
]) {
  box.innerHTML = html;
  console.log(JSON.stringify(box.innerHTML), box.querySelectorAll('*').length);
}
box.innerHTML = '<table><tbody></tbody></table>';
box.querySelector('tbody').innerHTML = '<tr><td>cell</td></tr>';
box.firstChild.insertAdjacentHTML('beforebegin', '<td>no cell</td>');
box.insertAdjacentText('beforeend', '<i>');
console.log(box.innerHTML);
box.firstElementChild.outerHTML = '<hr>';
console.log(box.innerHTML);
box.innerText = 'a  b\nc';
console.log(box.innerHTML, JSON.stringify(box.innerText));
