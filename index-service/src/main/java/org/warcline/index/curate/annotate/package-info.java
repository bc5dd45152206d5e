/**
 * Takes Dublin Core annotations as JSON or as a CSV sheet, and finds what each is about. If one of them is wrong, none
 * is added.
 */
package org.warcline.index.curate.annotate;
