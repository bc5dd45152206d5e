/**
 * The export command. It saves a part of a collection as WARC or WACZ, and can split it into files of a given size.
 */
package org.warcline.cli.command.export;
