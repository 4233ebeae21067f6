/** URLs and their queries. */
package org.loopspec.runtime.web.url;
