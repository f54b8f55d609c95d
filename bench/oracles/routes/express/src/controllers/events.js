function listEvents(req, res) {
  res.json([]);
}

async function createEvent(req, res) {
  res.status(201).json(req.body);
}

function showEvent(req, res) {
  res.json({ id: req.params.eventId });
}

function cancelEvent(req, res) {
  res.sendStatus(204);
}

module.exports = { listEvents, createEvent, showEvent, cancelEvent };
