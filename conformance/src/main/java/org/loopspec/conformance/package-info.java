/** The model beside real hosts: what they print under random pauses, and programs that make them print an outcome. */
package org.loopspec.conformance;
