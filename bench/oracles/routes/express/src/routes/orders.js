const { Router } = require('express');
const OrderController = require('../controllers/OrderController');
const { requireUser } = require('../middleware');

const ORDER = '/orders/:orderId';
const controller = new OrderController();
const orders = new Router();

orders.use(requireUser);
orders.post('/orders', controller.place);
orders.route(ORDER).put(controller.change).patch(controller.change);
orders.get(ORDER + '/receipt.pdf', OrderController.receipt);

module.exports = { orders };
