// A frame's timestamp may be earlier than the request.
onload=()=>setTimeout(()=>{const e=performance.now()+5;while(performance.now()<e);const s=performance.now();requestAnimationFrame(t=>console.log(t<s))},40)
