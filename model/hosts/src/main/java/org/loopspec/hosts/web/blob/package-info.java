/** Blobs, and the ways to read them. */
package org.loopspec.hosts.web.blob;
