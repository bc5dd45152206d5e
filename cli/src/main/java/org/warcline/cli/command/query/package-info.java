/**
 * The commands status, report, audit, cdx and get. They show what a collection holds, and what was done to it.
 */
package org.warcline.cli.command.query;
