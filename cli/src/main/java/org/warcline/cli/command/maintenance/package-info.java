/**
 * The commands restore, verify and rebuild. On a data folder, the first two need no pipeline.
 */
package org.warcline.cli.command.maintenance;
