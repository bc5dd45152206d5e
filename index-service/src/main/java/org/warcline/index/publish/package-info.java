/**
 * The ways in which other systems get a collection's content. Each subpackage serves one protocol or format.
 */
package org.warcline.index.publish;
