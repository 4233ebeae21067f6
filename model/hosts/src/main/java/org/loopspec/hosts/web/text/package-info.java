/** Between text and bytes. */
package org.loopspec.hosts.web.text;
