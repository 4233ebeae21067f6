beforeEach(() => jest.useFakeTimers({ now: 1000 }));
