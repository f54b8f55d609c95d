const { Router } = require('express');
const events = require('./events');
const { orders } = require('./orders');

const api = Router();

api.use('/events', events);
api.use(orders);

module.exports = api;
