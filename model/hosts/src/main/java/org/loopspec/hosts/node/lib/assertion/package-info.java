/** Node's module {@code assert}. */
package org.loopspec.hosts.node.lib.assertion;
