/**
 * The ingest command. It finds the files, uploads them and waits until they are archived, or with --dry-run only
 * estimates their size.
 */
package org.warcline.cli.command.ingest;
