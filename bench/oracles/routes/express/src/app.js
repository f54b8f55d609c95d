const express = require('express');
const { requireRole } = require('./middleware');
const { API, CURRENT_API, paths } = require('./paths');
const adminRouter = require('./routes/admin');
const events = require('./routes/events');
const { addProbes } = require('./routes/probes');

const app = express();
app.set('title', 'Tickets');
app.use(express.json());

app.use(CURRENT_API, require('./routes'));
app.use(API + '/v1/events', events);
app.use(paths.admin, requireRole('admin'), adminRouter({ pageSize: 20 }));
addProbes(app);

app.get(['/', '/home'], function home(req, res) {
  res.send(app.get('title'));
});

app.get(`${paths.downloads}/*file`, (req, res) => {
  res.json({ file: req.params.file });
});

module.exports = app;
