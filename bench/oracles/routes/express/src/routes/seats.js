const router = require('express').Router({ mergeParams: true });

const held = new Map();

function listSeats(req, res) {
  res.json(held.get(req.params.eventId) ?? []);
}

const holdSeat = (req, res) => {
  held.set(req.params.eventId, [req.params.seat]);
  res.sendStatus(204);
};

router.get('/', listSeats).put('/:row/:seat', holdSeat);

module.exports = router;
