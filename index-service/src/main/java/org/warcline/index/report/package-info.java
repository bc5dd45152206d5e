/** Reports what has arrived in a collection, month by month. */
package org.warcline.index.report;
