/** Between text and bytes. */
package org.loopspec.runtime.web.text;
