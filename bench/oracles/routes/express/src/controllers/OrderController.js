class OrderController {
  place(req, res) {
    res.status(201).json(req.body);
  }

  change(req, res) {
    res.json({ id: req.params.orderId });
  }

  static receipt(req, res) {
    res.type('pdf').end();
  }
}

module.exports = OrderController;
