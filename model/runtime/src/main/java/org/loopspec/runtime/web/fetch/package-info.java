/** Fetching, which never touches the network. */
package org.loopspec.runtime.web.fetch;
