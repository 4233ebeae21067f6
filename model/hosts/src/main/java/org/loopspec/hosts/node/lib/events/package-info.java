/** Node's module {@code events}. */
package org.loopspec.hosts.node.lib.events;
