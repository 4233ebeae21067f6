/** Events, their targets, and abort signals. */
package org.loopspec.runtime.web.events;
