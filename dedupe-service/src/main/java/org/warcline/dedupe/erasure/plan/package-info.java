/**
 * Works out from the record tables which records an erasure removes, and which revisits must be changed first. Nothing
 * in this package writes to the archive.
 */
package org.warcline.dedupe.erasure.plan;
