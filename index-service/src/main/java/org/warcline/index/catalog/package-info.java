/**
 * Reports what a collection holds and how far the pipeline has come with it. It also lists the problems that an
 * operator should look at.
 */
package org.warcline.index.catalog;
