(async () => {
  const response = await fetch('data:text/plain,h%C3%A9llo');
  const copy = response.clone();
  let text = '';
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) text += piece;
  console.log(text, response.bodyUsed, copy.bodyUsed);
  await response.text().catch((error) => console.log(error.name));
  console.log(await new Response(copy.body).text());
  const reader = new FileReader();
  reader.onloadend = () => console.log(reader.result);
  reader.readAsText(new Blob(['a', 'b']));
})();
