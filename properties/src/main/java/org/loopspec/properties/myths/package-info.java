/** Beliefs that are false as usually stated, each with the family of programs that refutes it. */
package org.loopspec.properties.myths;
