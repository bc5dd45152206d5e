/**
 * The content of metadata records: a payload's format, details such as its title and language, and its conversions.
 * These types are stored as JSON-LD, so the names of their components must not change.
 */
package org.warcline.convert.metadata;
