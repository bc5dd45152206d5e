/**
 * The serve command. It runs all four services in one process until it is stopped.
 */
package org.warcline.cli.command.serve;
