/**
 * The export command. It saves a part of a collection as WARC, WACZ, a bag, tables or MARC records, and
 * can split WARC into files of a given size.
 */
package org.warcline.cli.command.export;
