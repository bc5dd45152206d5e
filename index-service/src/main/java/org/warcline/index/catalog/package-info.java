/**
 * Reports what a collection holds and how far the pipeline has come with it, and lists the problems that an operator
 * should look at. It answers from the catalogue, so that the cost does not grow with the collection.
 */
package org.warcline.index.catalog;
