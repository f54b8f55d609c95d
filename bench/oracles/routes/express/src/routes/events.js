const express = require('express');
const controller = require('../controllers/events');
const { requireUser } = require('../middleware');
const seats = require('./seats');

const router = express.Router();

router.get('/', controller.listEvents);
router.post('/', requireUser, controller.createEvent);
router.route('/:eventId').get(controller.showEvent).delete([requireUser], controller.cancelEvent);
router.use('/:eventId/seats', seats);

module.exports = router;
