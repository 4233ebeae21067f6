/** Events, their targets, and abort signals. */
package org.loopspec.hosts.web.events;
