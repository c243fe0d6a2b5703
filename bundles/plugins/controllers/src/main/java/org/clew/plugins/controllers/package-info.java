/** Starts a search from saved controllers. */
@NullMarked
package org.clew.plugins.controllers;

import org.jspecify.annotations.NullMarked;
