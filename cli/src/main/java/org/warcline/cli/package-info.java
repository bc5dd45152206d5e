/**
 * The warcline command. It registers the subcommands, and turns their failures into messages and exit codes.
 */
package org.warcline.cli;
