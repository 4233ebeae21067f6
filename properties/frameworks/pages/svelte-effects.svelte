<script>
import { tick, onMount } from 'svelte';
let n = $state(0), el; const double = $derived(n * 2);
$effect.pre(() => console.log('pre', n)); $effect(() => console.log('effect', double, el.textContent)); onMount(() => console.log('mount'));
async function add() { n++; console.log('click', el.textContent); await tick(); console.log('tick', el.textContent); }
</script>
<button id="b" bind:this={el} class:on={n} onclick={add}>{n}</button><style>.on { color: red }</style>
