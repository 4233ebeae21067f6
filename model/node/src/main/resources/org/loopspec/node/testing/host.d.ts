// What the harness asks of the model. HarnessHost.java implements it.

export type Status = 'passed' | 'failed' | 'skipped' | 'refused';

export const runner: 'node' | 'mocha' | 'jest' | 'vitest';
export const file: string;
export const setupFiles: string[];
/** All the test files that share the process, with this one; or none, if it is loaded alone. */
export const sharingFiles: string[];
/** The project's own time limit for a test. */
export const timeout: number | undefined;
/** The names of TestSetup.Flag that are on. */
export const flags: string[];
/** What `Date.now()` shows when the process starts. */
export const epoch: number;

/** Loads a package that the runner's own package, `owner`, depends on. A missing one gives undefined. */
export function find(specifier: string, owner: string): any;
/** Runs a file of the project, and gives its exports. For an ES module it gives a promise of them. */
export function load(specifier: string): any;

/** Makes a specifier give these exports. */
export function provide(specifier: string, exports: object): void;

/** A test, or a hook that is searched like one, starts with the next microtask. No other has its name. */
export function begin(name: string, isHook: boolean): void;
/** How the test ended when it was tried before, if that left nothing to go on from. It is then not run again. */
export function earlierEnd(name: string): { status: Status; reason: string } | undefined;
/** If this is the test that is being searched, the process ends here. The empty name is the file's. */
export function finish(name: string, status: Status, reason: string): void;
/** How the reason begins for which a file fails, and none of its tests. */
export const fileFails: string;
/** Fails the test that is being searched, unless the usual run of the file has a fault of this kind too. */
export function failFile(fault: 'error' | 'status', reason: string): void;
/** The file has no more tests. */
export function done(): void;

/** Calls back once timers that last so long in all have been waited for, unless this is called again before. */
export function watch(millis?: number, callback?: () => void): void;
/** The async context, which follows promises and callbacks. */
export function context(): any;
export function setContext(context: unknown): void;
/** Stops the run by name. */
export function refuse(what: string): never;
