/**
 * Describes what can be wrong with a submitted file. Each finding has a place, a cause and a remedy.
 */
package org.warcline.warc.finding;
