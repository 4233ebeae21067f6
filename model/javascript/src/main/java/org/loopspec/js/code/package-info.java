/** Compiled code: the instructions of a register machine, which the compiler writes and the interpreter reads. */
package org.loopspec.js.code;
