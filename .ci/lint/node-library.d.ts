// What is in scope in a file of Node's own library, and in those of ours that join it.
declare const primordials: any;
declare function internalBinding(name: string): any;
declare const host: any;
declare const binding: any;
declare module 'internal/*';
declare module 'loopspec/*';
