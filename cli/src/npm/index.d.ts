/**
 * A promise that settles as I/O does: in some later turn of the loop, in any order with others. `loopspec` tries every
 * order. Under real Node it takes a random time of up to 5 ms.
 */
export function anyTime<T = void>(value?: T): Promise<T>;

/**
 * One of the values, to inject a failure. `loopspec` tries each, and its usual run takes the first. Under real Node the
 * pick is random.
 */
export function oneOf<T extends unknown[]>(...values: T): T[number];
