export default { test: { include: ['src/**/*.check.?(c|m)[jt]s'], coverage: { include: ['src/**'] } } };
