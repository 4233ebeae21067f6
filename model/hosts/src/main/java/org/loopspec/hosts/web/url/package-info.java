/** URLs and their queries. */
package org.loopspec.hosts.web.url;
