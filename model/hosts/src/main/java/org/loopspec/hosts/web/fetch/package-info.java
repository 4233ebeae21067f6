/** Fetching, which never touches the network. */
package org.loopspec.hosts.web.fetch;
