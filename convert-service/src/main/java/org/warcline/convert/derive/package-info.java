/**
 * Applies the policy to released submissions, and stores the conversion and metadata records in derived/. The parsing
 * itself is left to the worker processes.
 */
package org.warcline.convert.derive;
