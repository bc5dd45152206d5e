/**
 * Prints results, problems and progress. It also has the exit codes.
 */
package org.warcline.cli.terminal;
