exports.requireUser = function requireUser(req, res, next) {
  if (req.get('Authorization')) next();
  else res.sendStatus(401);
};

exports.requireRole = (role) => (req, res, next) => {
  if (req.get('X-Role') === role) next();
  else res.sendStatus(403);
};
