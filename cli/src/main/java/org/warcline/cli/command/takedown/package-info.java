/**
 * The commands block, unblock, erase and withdraw. The first three share their options for choosing captures.
 */
package org.warcline.cli.command.takedown;
