/**
 * The sync command. It asks the server to harvest, mirror or audit another archive.
 */
package org.warcline.cli.command.sync;
