/**
 * Decodes pictures and writes them as PNG. Each PNG is decoded again and compared with its source.
 */
package org.warcline.convert.converters.image;
