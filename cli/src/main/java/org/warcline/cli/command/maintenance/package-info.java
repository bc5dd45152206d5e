/**
 * The commands restore, verify, rebuild and doctor. On a data folder, only rebuild needs a pipeline.
 */
package org.warcline.cli.command.maintenance;
