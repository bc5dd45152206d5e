/**
 * Connects a command to what it works on. That is a server, the pipeline that is running on a data folder, or a
 * pipeline that is started for the command.
 */
package org.warcline.cli.connection;
