package org.loopspec.js.code;

/** The code of a whole file. */
public record Compiled(Code code, Linkage linkage) {}
