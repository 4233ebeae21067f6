<script>
let text = $state(''), items = $state([]);
$effect(() => console.log(items.join(), '|', text));
</script>
<input id="q" bind:value={text} onkeydown={(e) => { if (e.key === 'Enter') { items.push(text); text = ''; } }}>
{#each items as item (item)}<label><input type="checkbox"> {item}</label>{:else}<p>none</p>{/each}
