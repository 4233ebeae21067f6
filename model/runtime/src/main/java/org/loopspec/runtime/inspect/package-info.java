/** Values as Node prints them. */
package org.loopspec.runtime.inspect;
