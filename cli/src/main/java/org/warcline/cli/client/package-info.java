/**
 * Calls the routes of a running deployment. It rides out a restart of the server, and turns its errors into exceptions.
 */
package org.warcline.cli.client;
