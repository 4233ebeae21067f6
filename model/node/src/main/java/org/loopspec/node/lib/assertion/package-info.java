/** Node's module {@code assert}. */
package org.loopspec.node.lib.assertion;
