console.log('leaf runs');
export default 1;
