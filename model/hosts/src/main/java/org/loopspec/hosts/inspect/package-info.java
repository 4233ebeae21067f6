/** Values as Node prints them. */
package org.loopspec.hosts.inspect;
