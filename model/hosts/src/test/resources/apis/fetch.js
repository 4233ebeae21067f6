(async () => {
  const response = await fetch('data:application/json;base64,' + btoa('{"a":1}'));
  console.log(response.status, response.ok, response.statusText, response.type, response.headers.get('Content-Type'));
  console.log(await response.clone().text(), response.bodyUsed, await response.json(), response.bodyUsed);
  await response.text().catch(error => console.log(error.name, error.message));
  await fetch('relative').catch(error => console.log(error.name, error.message));
  await fetch('data:,x', { signal: AbortSignal.abort('stop') }).catch(console.log);
  const headers = new Headers({ B: '1', a: ' 2 ' });
  headers.append('b', '3');
  headers.set('C', '4');
  headers.delete('A');
  console.log([...headers], headers.has('c'), headers.get('a'), headers);
  const request = new Request('http://example.test/a#b', { method: 'post', body: new URLSearchParams({ q: 1 }) });
  console.log(request.method, request.url, [...request.headers], await request.text());
  const made = Response.json({ b: 2 }, { status: 404, headers: { 'X-Id': 7 } });
  console.log(made.ok, [...made.headers], await made.json(), new Response(null, { status: 204 }).body);
  const blob = new Blob(['ab', Uint8Array.of(99)], { type: 'Text/Plain' });
  console.log(blob, await blob.slice(-2).text(), await (await fetch(URL.createObjectURL(blob))).text());
})();
