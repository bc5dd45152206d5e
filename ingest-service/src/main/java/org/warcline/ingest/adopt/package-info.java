/** Takes on files that stay where they are, and records where they move to. */
package org.warcline.ingest.adopt;
