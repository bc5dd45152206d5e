/**
 * Tells the rest of the pipeline about accepted submissions. It writes their provenance and log entry, and sends an
 * event for each record until the submission has been archived.
 */
package org.warcline.ingest.announce;
