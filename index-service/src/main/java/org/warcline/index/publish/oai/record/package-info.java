/** Makes catalogue records, and writes them as Dublin Core and as MARC 21. */
package org.warcline.index.publish.oai.record;
