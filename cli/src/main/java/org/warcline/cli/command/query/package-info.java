/**
 * The commands status, cdx and get. They show what a collection holds.
 */
package org.warcline.cli.command.query;
