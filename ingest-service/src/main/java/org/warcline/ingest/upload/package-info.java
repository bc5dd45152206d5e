/** The HTTP routes for submissions. They accept uploads, list receipts and give submitted files back. */
package org.warcline.ingest.upload;
