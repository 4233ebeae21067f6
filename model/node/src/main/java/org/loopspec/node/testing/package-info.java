/** The harness that stands in for {@code node:test}, Mocha, Jest and Vitest. Most of it is JavaScript, in the resources. */
package org.loopspec.node.testing;
