/**
 * The commands block, unblock and erase. They share their options for choosing captures.
 */
package org.warcline.cli.command.takedown;
