/**
 * The commands ingest, adopt and attach. They give files to a collection and wait until those are archived. With
 * --dry-run, ingest only estimates their size.
 */
package org.warcline.cli.command.ingest;
