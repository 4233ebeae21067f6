<script>
const user = fetch('data:application/json,{"name":"Ada"}').then((r) => r.json());
const say = (node, text) => console.log(text, node.textContent);
</script>
{#await user}<p use:say={'pending'}>...</p>{:then u}<p use:say={'loaded'} style:color="red">{@html `<b>${u.name}</b>`}</p>{/await}
