/** How a host compiles source text, and runs it as a script, a function body or a module. */
package org.loopspec.js.program;
