jest.mock('fs');
test('refused: after a module mock', () => {});
