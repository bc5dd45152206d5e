/**
 * The commands annotate, collections and derive. With them a curator describes a collection, and changes how it is
 * treated.
 */
package org.warcline.cli.command.curate;
