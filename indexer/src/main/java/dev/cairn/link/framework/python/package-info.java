/** Python's frameworks: FastAPI, Flask, Django with REST framework, Celery, pytest, and the HTTP clients. */
@NullMarked
package dev.cairn.link.framework.python;

import org.jspecify.annotations.NullMarked;
