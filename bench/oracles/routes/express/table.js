// Prints Express's route table: method, pattern and handler.
const express = require('express');

// A layer keeps only a matcher for the path that it is mounted at, so the path is noted as Express stores the layer.
const use = express.Router.prototype.use;
express.Router.prototype.use = function (first, ...rest) {
  const before = this.stack.length;
  use.call(this, first, ...rest);
  for (const layer of this.stack.slice(before)) layer.mountedAt = typeof first === 'function' ? '' : first;
  return this;
};

function show(router, prefix) {
  for (const { route, handle, mountedAt } of router.stack) {
    if (route) {
      // A method's last function answers; those before it are middleware.
      const handlers = new Map(route.stack.map((layer) => [layer.method ?? '*', layer.handle.name]));
      for (const path of [route.path].flat()) {
        for (const [method, name] of handlers) console.log([method.toUpperCase(), prefix + path, name].join('\t'));
      }
    } else if (handle.stack) {
      for (const path of [mountedAt].flat()) show(handle, prefix + path.replace(/\/$/, ''));
    }
  }
}

show(require('./src/app').router, '');
