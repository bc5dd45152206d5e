/**
 * Names and reads the files of a submission in incoming/. They stay there from its acceptance until its archive copy is
 * final.
 */
package org.warcline.archive.custody;
