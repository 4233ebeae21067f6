const attempts = [
  () => document.body.appendChild(), () => document.body.appendChild({}), () => document.body.insertBefore(document.head),
  () => new MutationObserver(), () => new MutationObserver(() => {}).observe(document, 1), () => getComputedStyle(document),
  () => requestAnimationFrame('x'), () => queueMicrotask(), () => setTimeout(), () => new Headers().get(), () => new URL(),
  () => new URLSearchParams().has(), () => atob(), () => new Blob('x'), () => new Event(), () => new Event('a', 1),
  () => addEventListener('a'), () => addEventListener('a', 'b'), () => dispatchEvent({}), () => postMessage(0, '*', null),
  () => new MouseEvent('a', { view: 1 }), () => localStorage.setItem('a'), () => history.pushState(0), () => structuredClone(),
  () => new XMLHttpRequest().open('GET'), () => new TaskController().setPriority('x'), () => AbortSignal.timeout(),
  () => document.body.attachShadow({}), () => customElements.define('x-a', {}), () => new BroadcastChannel(),
];
console.log(attempts.map((attempt) => { try { attempt(); return 'nothing'; } catch (error) { return error.name + (error.code ?? ''); } }).join());
Promise.allSettled([fetch(), scheduler.postTask(), customElements.whenDefined('a')]).then((all) => console.log(all.map((each) => each.reason.name).join()));
