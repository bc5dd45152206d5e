/**
 * Runs the programs that the operator's rules name. It enforces each rule's limits, and checks that the output has the
 * promised format.
 */
package org.warcline.convert.converters.external;
