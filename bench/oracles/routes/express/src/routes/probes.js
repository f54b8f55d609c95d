function health(req, res) {
  res.json({ ok: true });
}

function addProbes(server) {
  server.all('/health', health);
  server.head('/ready', health);
}

module.exports = { addProbes };
