/** Node's module {@code events}. */
package org.loopspec.node.lib.events;
