/** Turns TypeScript into JavaScript with the same line numbers. */
package org.loopspec.node.typescript;
