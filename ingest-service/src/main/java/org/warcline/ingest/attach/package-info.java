/** Keeps a crawl's logs, reports and configuration as resource records that only curators may see. */
package org.warcline.ingest.attach;
