const express = require('express');

module.exports = function adminRouter({ pageSize }) {
  const router = express.Router();
  const reports = express.Router();

  reports.get('/sales', function sales(req, res) {
    res.json({ pageSize });
  });

  router.use('/reports', reports);
  router.post('/refunds/:orderId', async (req, res) => {
    res.status(202).json({ order: req.params.orderId });
  });
  return router;
};
