/**
 * Reads and writes ResourceSync documents, and signs WebSub notifications. index-service publishes with these classes,
 * and ingest-service harvests with them.
 */
package org.warcline.api.resourcesync;
