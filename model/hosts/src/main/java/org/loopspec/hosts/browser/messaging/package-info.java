/** Messages between ports, windows and workers. */
package org.loopspec.hosts.browser.messaging;
